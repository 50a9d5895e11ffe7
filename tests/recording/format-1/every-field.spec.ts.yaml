# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
tests:

  - test: Checkout > a coupon lowers the total
    entries:
      - task: Sign in as {email}
        steps:
          - action: { do: type, text: "{email}", target: { label: Email, id: email, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in } ] }
            bounds: "[48,400][1032,540]"
            timeout: 30000
          - action: { do: tap, target: { label: Show 4 results, nextTo: { label: Tea }, inside: { id: list }, nth: 2, countVaries: true } }
            burst: true
          - action: { do: doubleTap, target: {} }
            picture: { x: 0.5, y: 0.25, width: 0.1, png: aGVsbG8= }
          - action: { do: longPress, target: { containing: Tea } }
          - action: { do: clear, target: { id: email } }
          - action: { do: scrollTo, target: { label: Help } }
          - action: { do: turn, target: { label: Wi-Fi }, on: false }
          - action: { do: scroll, direction: down }
          - action: { do: swipe, direction: left, target: { id: pager } }
          - action: { do: press, key: back }
          - action: { do: launch, package: com.android.settings }
          - action: { do: stop, package: com.android.settings }
          - action: { do: hideKeyboard }
          - action: { do: restart }
          - action: { do: clearData }
          - action: { do: openLink, url: shop://cart }
          - action: { do: screenshot, name: cart }
          - action: { do: wait, ms: 500 }
        effect:
          - { is: visible, target: { label: Products } }
        screen: { package: com.example.shop, anchors: [ { label: Products } ] }
        asserts:
          - the greeting names {email}
      - check: the cart is right
        occurrence: 2
        only: { coupon: SAVE10, size: "2" }
        screen: { package: com.example.shop, anchors: [ { label: Cart } ] }
        predicates:
          - { is: notVisible, target: { label: Error } }
          - { is: gone, target: { label: Tea } }
          - { is: state, target: { label: Gift wrap }, state: on }
          - { is: shows, target: { label: Total }, text: $53.98 }
          - { is: number, target: { id: total }, compare: <, value: "60" }
          - { is: count, target: { id: name }, compare: ">=", value: "2" }
          - { is: every, target: { id: price }, text: $ }
          - { is: before, target: { label: Subtotal }, other: { label: Total } }
          - { is: sorted, target: { id: price }, order: ascending }
          - { is: screenContains, text: SAVE10 }
          - { is: screenLacks, text: expired }
          - { is: toast, text: Coupon applied }
          - { is: probe, probe: { name: setting, argument: global/airplane_mode_on }, text: "0" }
        fleeting: true
        amountsBeside: 1
      - extract: the items
        screen: { package: com.example.shop, anchors: [ { label: Cart } ] }
        fields:
          - { path: "items[].name", target: { id: name }, as: text }
          - { path: total, target: { id: total }, as: number }
          - { path: wrapped, target: { label: Gift wrap }, as: state }
