# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
tests:

  - test: a store is picked on the map
    entries:
      - task: Under More, pick the Old Town store on the store map
        steps:
          - action: { do: tap, target: { label: More, id: tab_more, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[810,2173][1080,2323]"
          - action: { do: tap, target: { label: Store map, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: More options, role: text }, { label: Navigate up } ] }
            bounds: "[0,349][1080,488]"
          - action: { do: tap, target: {} }
            screen: { package: com.example.shop, anchors: [ { label: Store map, role: text }, { label: Navigate up } ] }
            picture: { x: 0.7398, y: 0.4629, width: 0.1407, png: iVBORw0KGgoAAAANSUhEUgAAAEQAAABECAMAAAAPzWOAAAAATlBMVEWtFFf89vnuzduvGly6T3nc5tKuF1n///+xI2DZ2crFV4f03+nak7Ldnbn57vO+RXrYj6/qwdO6N3DWiavJZJDQdp3iq8O1Kmbnuc3x1eH6/ZSJAAAACXBIWXMAAAPoAAAD6AG1e1JrAAABv0lEQVRYw+2U7a7bIAyGIWy8DAIk5INw/zc6G9KTHi2tNqnaL14phRT7ARs74tcHJMwHJLq6urq6uv5Jqx+/5tZ7XSf6We/dFf+OkF9mC6RqS/Ol9S0Eu3kF2XBpeQ8BH/4WkizJwfGQ3kI8ZLwgyqgLUjVgOGdaZdWM6qBV+1MLLZLE+ICoJUB6fw+Jh4ScaUPl3Ebeu+M87c6LRSiy0ifEA8FJeQuxAaHQQ54zdiGyw0HAgE1MxII7IVHiSJmsbyC5YIgmDXCZ4i1GWNrQkAslo0KCapAFIbWb+hOyApFjAu0cIROdOsDSBTr1HXKgfLudZ4hna8qEo1CMw2pcWODJ2QuCaHI9w5kxv4TsKBUy4NCaXCOOLIspWBlC2OMvIP6EFE7qhmGhsGa5BpkZYjnKBqEjm1eQDWwujOTaTVKWEJlVFyfhON8NQsnbtMjDHSQFeCXUVEuTygKDEonaYaoQBPvoHVqTuy+4g+gJmMejNQkX1NJYtkIGe3UxlQHg7itWTYEW5WjahfOBxMSlUhP76DUejN3WnK19+npEG8/WSeu2prZirOV9so38nvr3uKurq6vrv+rHByR+fkC/AbVeHptmXSIxAAAAAElFTkSuQmCC }
        effect:
          - { is: shows, target: { id: selected_store }, text: "Selected store: Old Town" }
        screen: { package: com.example.shop, anchors: [ { label: Store map, role: text } ] }
      - check: the selected store is Old Town
        screen: { package: com.example.shop, anchors: [ { label: Store map, role: text } ] }
        predicates:
          - { is: shows, target: { id: selected_store }, text: "Selected store: Old Town" }

  - test: the scanner is told when the camera is denied
    entries:
      - task: Open the link "shop://permissions", then tap "Scan a barcode"
        steps:
          - action: { do: openLink, url: shop://permissions }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
          - action: { do: tap, target: { label: Scan a barcode } }
            screen: { package: com.example.shop, anchors: [ { label: Permissions, role: text }, { label: Navigate up } ] }
            bounds: "[42,252][1038,378]"
      - check: the camera permission is shown as denied
        screen: { package: com.example.shop, anchors: [ { label: Permissions, role: text } ] }
        predicates:
          - { is: shows, target: { id: camera_status }, text: "Camera: denied" }

  - test: the shop notices airplane mode
    entries:
      - task: Turn on airplane mode in the Settings app
        steps:
          - action: { do: launch, package: com.android.settings }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
          - action: { do: tap, target: { label: Network & internet, role: button } }
            screen: { package: com.android.settings, anchors: [ { label: Settings, role: text } ] }
            bounds: "[0,210][1080,399]"
          - action: { do: turn, target: { id: switch_widget, role: switch, nextTo: { label: Airplane mode } }, on: true }
            screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }
            bounds: "[902,595][1038,721]"
        effect:
          - { is: state, target: { label: Airplane mode }, state: on }
        screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }
      - check: airplane mode is on
        screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: state, target: { label: Airplane mode }, state: on }
      - task: Launch "com.example.shop"
        steps:
          - action: { do: launch, package: com.example.shop }
            screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }
      - check: a banner says that the phone is offline
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
        predicates:
          - { is: shows, target: { id: offline_banner }, text: You are offline }
      - task: Launch "com.android.settings", then turn "Airplane mode" off, then launch "com.example.shop"
        steps:
          - action: { do: launch, package: com.android.settings }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
          - action: { do: turn, target: { label: Airplane mode }, on: false }
            screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }
            bounds: "[902,595][1038,721]"
          - action: { do: launch, package: com.example.shop }
            screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }

  - test: the web contact form sends a message
    entries:
      - task: Under More, send the message "Where is my parcel?" as "Ada" with the contact form
        steps:
          - action: { do: tap, target: { label: More, id: tab_more, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[810,2173][1080,2323]"
          - action: { do: tap, target: { label: Contact us, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: More options, role: text }, { label: Navigate up } ] }
            bounds: "[0,210][1080,349]"
          - action: { do: type, text: Ada, target: { label: Your name } }
            screen: { package: com.example.shop, anchors: [ { label: Contact us, role: text }, { label: Navigate up } ] }
            bounds: "[42,452][1038,599]"
          - action: { do: type, text: Where is my parcel?, target: { label: Message } }
            screen: { package: com.example.shop, anchors: [ { label: Contact us, role: text }, { label: Navigate up } ] }
            bounds: "[42,719][1038,866]"
          - action: { do: tap, target: { label: Send, id: send, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Contact us, role: text }, { label: Navigate up } ] }
            bounds: "[42,898][1038,1024]"
        effect:
          - { is: visible, target: { label: Message sent } }
        screen: { package: com.example.shop, anchors: [ { label: Contact us, role: text } ] }
      - check: the form confirms that the message was sent
        screen: { package: com.example.shop, anchors: [ { label: Contact us, role: text } ] }
        predicates:
          - { is: visible, target: { label: Message sent } }
