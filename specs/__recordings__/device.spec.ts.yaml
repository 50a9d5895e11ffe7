# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
tests:
  - test: the scanner is told when the camera is denied
    entries:
      - task: Open the link "shop://permissions", then tap "Scan a barcode"
        steps:
          - action: { do: openLink, url: shop://permissions }
            screen: { package: com.example.shop, anchors: [{ label: Shop, role: text }, { label: Sort }] }
          - action: { do: tap, target: { label: Scan a barcode } }
            screen: { package: com.example.shop, anchors: [{ label: Permissions, role: text }, { label: Navigate up }] }
            bounds: "[42,252][1038,378]"

  - test: the shop notices airplane mode
    entries:
      - task: Turn on airplane mode in the Settings app
        steps:
          - action: { do: launch, package: com.android.settings }
            screen: { package: com.example.shop, anchors: [{ label: Shop, role: text }, { label: Sort }] }
          - action: { do: tap, target: { label: Network & internet, role: button } }
            screen: { package: com.android.settings, anchors: [{ label: Settings, role: text }] }
            bounds: "[0,210][1080,399]"
          - action:
              { do: turn, target: { id: switch_widget, role: switch, nextTo: { label: Airplane mode } }, on: true }
            screen:
              {
                package: com.android.settings,
                anchors: [{ label: Network & internet, role: text }, { label: Navigate up }],
              }
            bounds: "[902,595][1038,721]"
        effect:
          - { is: state, target: { id: switch_widget, nextTo: { label: Airplane mode } }, state: on }
        screen:
          {
            package: com.android.settings,
            anchors: [{ label: Network & internet, role: text }, { label: Navigate up }],
          }
      - check: airplane mode is on
        screen:
          {
            package: com.android.settings,
            anchors: [{ label: Network & internet, role: text }, { label: Navigate up }],
          }
        predicates:
          - { is: state, target: { id: switch_widget, nextTo: { label: Airplane mode } }, state: on }
      - task: Launch "com.example.shop"
        steps:
          - action: { do: launch, package: com.example.shop }
            screen:
              {
                package: com.android.settings,
                anchors: [{ label: Network & internet, role: text }, { label: Navigate up }],
              }
      - check: a banner says that the phone is offline
        screen: { package: com.example.shop, anchors: [{ label: Shop, role: text }, { label: Sort }] }
        predicates:
          - { is: shows, target: { id: offline_banner }, text: You are offline }
      - task: Launch "com.android.settings", then turn "Airplane mode" off, then launch "com.example.shop"
        steps:
          - action: { do: launch, package: com.android.settings }
            screen: { package: com.example.shop, anchors: [{ label: Shop, role: text }, { label: Sort }] }
          - action: { do: turn, target: { label: Airplane mode }, on: false }
            screen:
              {
                package: com.android.settings,
                anchors: [{ label: Network & internet, role: text }, { label: Navigate up }],
              }
            bounds: "[902,595][1038,721]"
          - action: { do: launch, package: com.example.shop }
            screen:
              {
                package: com.android.settings,
                anchors: [{ label: Network & internet, role: text }, { label: Navigate up }],
              }

  - test: the web contact form sends a message
    entries:
      - task: Under More, send the message "Where is my parcel?" as "Ada" with the contact form
        steps:
          - action: { do: tap, target: { label: More, id: tab_more, role: button } }
            screen: { package: com.example.shop, anchors: [{ label: Shop, role: text }, { label: Sort }] }
            bounds: "[810,2173][1080,2323]"
          - action: { do: tap, target: { label: Contact us, role: button } }
            screen:
              { package: com.example.shop, anchors: [{ label: More options, role: text }, { label: Navigate up }] }
            bounds: "[0,210][1080,349]"
          - action: { do: type, text: Ada, target: { id: name, role: input } }
            screen: { package: com.example.shop, anchors: [{ label: Contact us, role: text }, { label: Navigate up }] }
            bounds: "[42,452][1038,599]"
          - action: { do: type, text: Where is my parcel?, target: { id: message, role: input } }
            screen: { package: com.example.shop, anchors: [{ label: Contact us, role: text }, { label: Navigate up }] }
            bounds: "[42,719][1038,866]"
          - action: { do: tap, target: { label: Send, id: send, role: button } }
            screen: { package: com.example.shop, anchors: [{ label: Contact us, role: text }, { label: Navigate up }] }
            bounds: "[42,898][1038,1024]"
        effect:
          - { is: visible, target: { label: Message sent } }
        screen:
          {
            package: com.example.shop,
            anchors: [{ label: Contact us, role: text }, { label: Message sent, role: text }],
          }
      - check: the form confirms that the message was sent
        screen:
          {
            package: com.example.shop,
            anchors: [{ label: Contact us, role: text }, { label: Message sent, role: text }],
          }
        predicates:
          - { is: visible, target: { label: Message sent } }
