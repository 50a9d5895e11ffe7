# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: Checkout > A short ZIP code is refused
    entries:
      - task: Put two backpacks in the cart and open it
        steps:
          - action: { do: tap, target: { label: Backpack, id: product, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[0,449][1080,648]"
          - action: { do: tap, target: { label: Increase quantity, id: increase, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[912,1139][1038,1265]"
          - action: { do: tap, target: { label: Add to cart, id: add_to_cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[42,1297][1038,1423]"
          - action: { do: tap, target: { label: Cart, id: cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[944,74][1070,200]"
        effect:
          - { is: visible, target: { label: Your cart } }
          - { is: shows, target: { id: quantity, nextTo: { label: Backpack }, withoutId: { pattern: "Qty: 2", nextTo: { label: Backpack } } }, text: "Qty: 2" }
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
      - task: Tap "Checkout"
        steps:
          - action: { do: tap, target: { label: Checkout } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[42,811][1038,937]"
      - task: Type "Ada Lovelace" into "Full name", then type "1 Main Street" into "Address"
        steps:
          - action: { do: type, text: Ada Lovelace, target: { label: Full name } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,252][1038,399]"
          - action: { do: type, text: 1 Main Street, target: { label: Address } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][1038,578]"
      - task: Type "940" into "ZIP code", then type "4242424242424242" into "Card number"
        steps:
          - action: { do: type, text: "940", target: { label: ZIP code } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,609][1038,756]"
          - action: { do: type, text: "4242424242424242", target: { label: Card number } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,788][1038,935]"
      - task: Tap "Place order"
        steps:
          - action: { do: tap, target: { label: Place order } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,2169][1038,2295]"
      - check: an error asks for a 5-digit ZIP code
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: Enter a 5-digit ZIP code, id: zip_error, withoutId: { label: Enter a 5-digit ZIP code, path: TextView } } }
        cues: [ order confirmed, thank you, order placed, zip code accepted, session expired, something went wrong ]
        rowCues: [ optional, not, accepted ]
        newText: ignored
        outline: pjoq...4EEDp1Uk...WmRDp9iahRCrXgIpxmIxmIrXgNrIuM8T4IDgSrZjy8T4IDgSeZjyF8G7xgVpDDXKrBrXgYpWlN...7xbcpZ_zWlN7x4cpa0Uzjs-tg7

  - test: Checkout > An order is placed and kept
    entries:
      - task: Put two backpacks in the cart and open it
        steps:
          - action: { do: tap, target: { label: Backpack, id: product, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[0,449][1080,648]"
          - action: { do: tap, target: { label: Increase quantity, id: increase, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[912,1139][1038,1265]"
          - action: { do: tap, target: { label: Add to cart, id: add_to_cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[42,1297][1038,1423]"
          - action: { do: tap, target: { label: Cart, id: cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[944,74][1070,200]"
        effect:
          - { is: visible, target: { label: Your cart } }
          - { is: shows, target: { id: quantity, nextTo: { label: Backpack }, withoutId: { pattern: "Qty: 2", nextTo: { label: Backpack } } }, text: "Qty: 2" }
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
      - task: Tap "Checkout"
        steps:
          - action: { do: tap, target: { label: Checkout } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[42,811][1038,937]"
      - task: Order as "Ada Lovelace" at "1 Main Street", ZIP 94016, with the card 4242424242424242
        steps:
          - action: { do: type, text: Ada Lovelace, target: { label: Full name, id: full_name, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,252][1038,399]"
          - action: { do: type, text: 1 Main Street, target: { label: Address, id: address, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][1038,578]"
          - action: { do: type, text: "94016", target: { label: ZIP code, id: zip, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,609][1038,756]"
          - action: { do: type, text: "4242424242424242", target: { label: Card number, id: card, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,788][1038,935]"
          - action: { do: tap, target: { label: Place order, id: place_order, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Checkout, role: text }, { label: Navigate up } ] }
            bounds: "[42,2169][1038,2295]"
        effect:
          - { is: visible, target: { label: Order confirmed } }
          - { is: shows, target: { label: Deliver to }, text: Ada Lovelace }
        screen: { package: com.example.shop, anchors: [ { label: Order confirmed, role: text }, { label: Navigate up } ] }
      - check: the order is confirmed for delivery to Ada Lovelace
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: Order confirmed } }
          - { is: visible, target: { label: Thank you for your order } }
          - { is: shows, target: { id: recipient, nextTo: { label: Deliver to }, withoutId: { label: Deliver to } }, text: Ada Lovelace }
        cues: [ cancelled, canceled, declined, failed, not confirmed, could not, couldn't, error, on hold, pending, refunded, rejected, expired, unable, undeliverable, try again, not placed, out of stock, not sent ]
        rowCues: [ not, was, previous, changed, unknown, invalid ]
        outline: rjoq...4EEDe0oe...WmXDeiy7bj9zXgSperIK_IzXgVr3Sd...7xYYeBwd3AD7x1YpWlN...7xcapZ_zWlN7x5apVE78hwThge
      - check: the total is $59.98
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: total, nextTo: { label: Total }, withoutId: { label: Total } }, text: $59.98 }
        cues: [ new total, price changed, prices have changed, adjusted, additional fee, refunded, cancelled, canceled, declined, failed, error, could not, couldn't ]
        rowCues: [ was, not, previous, estimated, from, before ]
        outline: pjoq...4EEDp0oe...WmXDpiy7bj9zXgSperIK_IzXgVp3Sd...7xYYpBwd3AD7x1YrWlN...7xcaeZ_zWlN7x5apVE78hwThge
      - task: Go to the order history
        steps:
          - action: { do: tap, target: { label: Continue shopping, id: continue_shopping, role: button, nextTo: { label: Total } } }
            screen: { package: com.example.shop, anchors: [ { label: Order confirmed, role: text }, { label: Navigate up } ] }
            bounds: "[42,1082][1038,1208]"
          - action: { do: tap, target: { label: Orders, id: tab_orders, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[270,2173][540,2323]"
        effect:
          - { is: visible, target: { label: Order history } }
        screen: { package: com.example.shop, anchors: [ { label: Order history, role: text }, { label: Navigate up } ] }
      - check: the history has an order of 2 backpacks for $59.98
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: Order history } }
          - { is: shows, target: { id: total, nextTo: { label: 2 × Backpack }, withoutId: { label: 2 × Backpack } }, text: $59.98 }
        cues: [ no orders, could not load, couldn't load, error, session expired, history cleared, try again ]
        rowCues: [ cancelled, canceled, refunded, failed, declined, deleted, not, was, draft ]
        outline: rjoq...4EEDeb7e...WmVDrerIPG3TubHrEIpBVNTubIeZ_zWlNnv5Ip-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649
