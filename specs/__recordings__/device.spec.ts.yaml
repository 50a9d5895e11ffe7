# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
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
            picture: { x: 0.7398, y: 0.4629, width: 0.1093, png: iVBORw0KGgoAAAANSUhEUgAAADQAAAA0CAMAAADypuvZAAAAV1BMVEWtFFevGVvrxdW4Mmy+RHn89fjIYo/////+/P3uzdvEVYbhqcLNb5jSfqOyIWDovM+1KWb14erCToH35u27OXLx1+LXjK357fK7PHPksMfcm7jKaJPQd557x46eAAAACXBIWXMAAAPoAAAD6AG1e1JrAAABQElEQVRIx+2Sy5KDIBBFIdhewAegQfDx/985QJJxQ1LZTU2VZ0E3WAdsGsYuLi7+luH+ysQw2C8ltK9MQzYlaboT/a204+T4VhJ9wsPlED9JnJ9S4Qb1SvlYlbQiWo+6NJlA8yZSqd6n0Xpli6QJ5IiqUksIjuAiE7Pc0xzQWeIKbrKNqknCwUSrHW6MGWyMdUhjkiLQ5z1r0gHKjewhIxvSEp+JXJb2x4fqRayPcA9p34aCmORqkKUDQbyTDEwO1mFIp0i9yP0oUv9BWnMxqbQ5t3nFooKIlKUJmN5JC0Lu0iTllCtzlPZQWRpnmJGNXU1qSC6cWQPH03kS6S/ZUvo0SPhVyZrEN8hb50H5DXAPma6sKRJfCAiDrDW3fIPbeZ5s8CXG8rBEqy2PkZ+SiOKZWd1Oz9c3/i5eXFz8O34AIwEROSvT6dkAAAAASUVORK5CYII= }
        effect:
          - { is: shows, target: { id: selected_store, withoutId: { pattern: "Selected store: Old Town" } }, text: "Selected store: Old Town" }
        screen: { package: com.example.shop, anchors: [ { label: Store map, role: text } ] }
      - check: the selected store is Old Town
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: "Selected store: Old Town" } }
        cues: [ no store selected, selection cleared, could not select, couldn't select, store changed, error, failed, try again ]
        rowCues: [ not, was, previous, none ]
        newText: ignored
        outline: pjoq...4EEDpbB0...WmSDe4LzhLmjSg8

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
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: "Camera: denied" } }
        cues: [ camera granted, camera allowed, camera access granted, camera enabled, error, could not load ]
        rowCues: [ granted, allowed, not, was, previously ]
        outline: pjoq...4EEDpfpJ...WmUDpyThJR4ThgIeWwh7lOzXgLpT1IZGmThgOpXVsk_SzXgSp2X8G2DThgVpo23kvXzXgY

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
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Airplane mode }, state: on }
        cues: [ airplane mode is off, airplane mode off, couldn't turn on, could not, error, failed, not allowed, isn't responding ]
        rowCues: [ off, not, was, disabled, turning off ]
        outline: pjoq...4EEDpvvR...WmZDpTQ-PG3eMgHpjpHBVNeMgIp_MpPG3eMgMpuzkBVNeMgOr_axPG3nvbRpFrzPG3eMgVp2npBVNeMgWpP-FPG3eMgapcfjBVNeMgbpNZBPG3eMgfp6-iBVNeMgg
      - task: Launch "com.example.shop"
        steps:
          - action: { do: launch, package: com.example.shop }
            screen: { package: com.android.settings, anchors: [ { label: Network & internet, role: text }, { label: Navigate up } ] }
      - check: a banner says that the phone is offline
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: You are offline<words><or>You're offline<words><or>Offline<or>No internet connection<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, not found, expired, stopped, problem, failure, crashed, timed out, cannot load, not responding, back online, reconnected ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pUEL...WmGDpmMSmMS4E0Dpi_ti_t4E7Def914L17xgHp4lgNVnIDgLp6Qf7p87xgOp1J8aumnvgRpZ_zIJfnv5Rp_K9aumnvgXpZ_zIJfnv5XpBlTaumnvhcpZ_zIJfnv6cpekNaumnvghpZ_zIJfnv5hpFKAaumnvgnpZ_zIJfnv5npUoCaumnvhspZ_zIJfnv6spNVvaumnvgxpZ_zIJfnv5xpoInaumnvh3pZ_zIJfnv63p-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649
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
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: Message sent } }
        cues: [ not sent, failed, error, could not, couldn't, unable, undelivered, not delivered, rejected, try again, offline, queued, cancelled, canceled, expired, required, declined ]
        rowCues: [ not, never, pending, draft, sending ]
        outline: pjoq...4EEDpbPJ...WmSDpuOS...yfgHprj7...vHgKpb5u...vHgRpN-1N-1ovgZeekeSKNyfgc
