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
            picture: { x: 0.7398, y: 0.4629, width: 0.1407, png: iVBORw0KGgoAAAANSUhEUgAAAEQAAABECAMAAAAPzWOAAAAAVFBMVEWtFFe8PnX78/fReqDc5tK6T3muF1r///+wI2DZ2cr++/zEVYby2uS1KmfVh6m5NG757vP14+vMa5XASn7IYY7pwNKwHV7fpL7alLLtytrls8n36O9uDLgxAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAByElEQVRYw+2U266kIBBFUWbYTgEqonj7//+cAtRzTkJ3MklnntgP3JpaXbsAxZ8PSHQfkKiqqqqqqvon2W3138Y6j9Q3vQ3vbWybFtO9MoyQeXAsj9a3EBj/CsKLj/a3kBZmeAHpZtaBVnKn30I0YfuCqK5TDyTbRdtcFeLfrkrl7m6VUAfOcEP0TthlERKkAc6NKzi7nXMfjLOp1YKtSqC5IH4EuZGoAAkr4XT8F1YMIDY3IUbMNA7CcQ/oC7LgnG1zoACZ2bW1Uxu9G/TRAA4hNuwqQjQwZ8iQtoimYEctMIFnK9jEikV1nDCXYYkRPyCaYp6iVNhuTPyYtueI02ocO2nrYoRL5nyGzDnzEsRedfLRux3hV0wSm6c2JMgGsheEWv8qk5brIFLaOnrr3Tg0ZHosIkI6E2uTINc5lyDB4FDPrIeLQaZ1aacTB2i+Lpsy8QSVLB1xD+IsreOasilKB7gh3o4IAa3hvrETwawLlY7YGozryo3Pk7jIBUpH5sTZh+cBqo2fHB2udGObCIeZ0+IBwwkFh/S4nbD5rWkdB6qR0gevhy/IoHVIg+Cl1PZezOC80dfvcVVVVVXVf9XvD0j8+oD+Anm8Iny5VuTvAAAAAElFTkSuQmCC }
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
          - action: { do: type, text: Ada, target: { id: name, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Contact us, role: text }, { label: Navigate up } ] }
            bounds: "[42,452][1038,599]"
          - action: { do: type, text: Where is my parcel?, target: { id: message, role: input } }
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
