# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: a coupon lowers the total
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
      - check: the cart holds two backpacks
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>cart } }
          - { is: number, target: { pattern: "Qty: <value><or>Quantity: <value>", id: quantity, nextTo: { label: Backpack }, withoutId: { pattern: "Qty: <value><or>Quantity: <value>", nextTo: { label: Backpack } } }, compare: =, value: "2", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, problem, failure, crashed, timed out, cannot load, not responding, cart is empty, out of stock, sold out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed ]
        newText: ignored
        outline: rjoq...4EEDeQ90...WmRDr1J8aum7xYHeH5cakB7xYIrZ_zIJfnvrHr25m25mEb3Hp88h88hIDYNpafRafRA-2Npo8m...7xcRpZ_zo8m7x5RpWlN...7xbTpZ_zWlN7x4Tp1Uk1UkEbgX
      - task: Type "SAVE10" into "Coupon", then tap "Apply"
        steps:
          - action: { do: type, text: SAVE10, target: { label: Coupon } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][776,578]"
          - action: { do: tap, target: { label: Apply } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[807,441][1038,567]"
      - check: the subtotal is $59.98 and the discount is -$6.00
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: subtotal, nextTo: { label: Subtotal }, withoutId: { label: Subtotal } }, text: $59.98 }
          - { is: shows, target: { id: discount, nextTo: { label: Discount }, withoutId: { label: Discount } }, text: -$6.00 }
        cues: [ coupon removed, discount removed, not valid, invalid, expired, not applied, could not, couldn't, error, failed, prices have changed, cart is empty, try again ]
        rowCues: [ was, not, previous, removed, estimated ]
        outline: pjoq...4EEDpQ90...WmRDp1J8aum7xYHpH5cakB7xYIpZ_zIJfnvrHp25m25mEb3Hp88h88hIDYNpafRafRA-2NpqHqGcunvgQro8m...7xcSeZ_zo8m7x5SrxGf...7xcVea5NxGf7x5VpWlN...7xbYpZ_zWlN7x4Yp1Uk1UkEbgb
      - check: the total is $53.98
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: total, nextTo: { label: Total }, withoutId: { label: Total } }, text: $53.98 }
        cues: [ prices have changed, price changed, new total, coupon removed, expired, recalculating, could not, couldn't, error, failed, cart is empty, additional fee, try again ]
        rowCues: [ was, not, previous, estimated, from, before ]
        outline: pjoq...4EEDpQ90...WmRDp1J8aum7xYHpH5cakB7xYIpZ_zIJfnvrHp25m25mEb3Hp88h88hIDYNpafRafRA-2NpqHqGcunvgQpo8m...7xcSpZ_zo8m7x5SpxGf...7xcVpa5NxGf7x5VrWlN...7xbYeZ_zWlN7x4Yp1Uk1UkEbgb

  - test: an unknown coupon is refused
    entries:
      - task: Add the {product} to the cart and go back to the catalogue
        steps:
          - action: { do: tap, target: { label: "{product}", id: name, role: text } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[231,718][865,778]"
          - action: { do: tap, target: { label: Add to cart, id: add_to_cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[42,1297][1038,1423]"
          - action: { do: tap, target: { label: Navigate up, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[11,74][137,200]"
        effect:
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart }, withoutId: { pattern: "1", nextTo: { label: Cart } } }, text: "1" }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - task: Open the cart and try the coupon "FREE100"
        steps:
          - action: { do: tap, target: { label: Cart, id: cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[944,74][1070,200]"
          - action: { do: type, text: FREE100, target: { label: Coupon, id: coupon, role: input, nextTo: { label: Subtotal } } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][776,578]"
          - action: { do: tap, target: { label: Apply, id: apply, role: button, nextTo: { label: Subtotal } } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[807,441][1038,567]"
        effect:
          - { is: visible, target: { label: Your cart } }
          - { is: shows, target: { label: Coupon, id: coupon, role: input, nextTo: { label: Subtotal }, withoutId: { label: Coupon, role: input, nextTo: { label: Subtotal } } }, text: FREE100 }
          - { is: visible, target: { label: This coupon is not valid } }
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        errors: [ { text: This coupon is not valid } ]
      - check: an error says that the coupon is not valid
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: This coupon is not valid, id: coupon_error, withoutId: { label: This coupon is not valid, path: TextView } } }
        cues: [ applied, coupon accepted, coupon is valid, you saved, discount, session expired, something went wrong ]
        rowCues: [ accepted, now valid, was ]
        outline: pjoq...4EEDpQ90...WmRDp_K9aum7xYHpH5cakB7xYIpZ_zIJfnvrHp25m25mEb3Hr88h88hIDYNrOYk88hIDYNrafRafRA-2NeOYkV_VnvgQro8m...7xcSrZ_zo8m7x5SrWlN...7xbVrZ_zWlN7x4Vr1Uk1UkEbgZ
      - check: the total is $12.50
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: total, nextTo: { label: Total }, withoutId: { label: Total } }, text: $12.50 }
        cues: [ prices have changed, price changed, new total, recalculating, could not calculate, couldn't update, failed, cart is empty, additional fee, session expired, something went wrong ]
        rowCues: [ was, not, previous, estimated, from, before ]
        outline: pjoq...4EEDpQ90...WmRDp_K9aum7xYHpH5cakB7xYIpZ_zIJfnvrHp25m25mEb3Hp88h88hIDYNpOYk88hIDYNpafRafRA-2NpOYkV_VnvgQpo8m...7xcSpZ_zo8m7x5SrWlN...7xbVeZ_zWlN7x4Vp1Uk1UkEbgZ

  - test: removing one product keeps the others
    entries:
      - task: Add the {product} to the cart and go back to the catalogue
        steps:
          - action: { do: tap, target: { label: "{product}", id: product, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[0,648][1080,848]"
          - action: { do: tap, target: { label: Add to cart, id: add_to_cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[42,1297][1038,1423]"
          - action: { do: tap, target: { label: Navigate up, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[11,74][137,200]"
        effect:
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart }, withoutId: { pattern: "1", nextTo: { label: Cart } } }, text: "1" }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - task: Add the {product} to the cart and go back to the catalogue
        occurrence: 2
        steps:
          - action: { do: tap, target: { label: "{product}", id: product, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[0,648][1080,848]"
          - action: { do: tap, target: { label: Add to cart, id: add_to_cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[42,1297][1038,1423]"
          - action: { do: tap, target: { label: Navigate up, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[11,74][137,200]"
        effect:
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart }, withoutId: { pattern: "2", nextTo: { label: Cart } } }, text: "2" }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - task: Add the {product} to the cart and go back to the catalogue
        occurrence: 3
        steps:
          - action: { do: tap, target: { label: "{product}", id: product, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[0,648][1080,848]"
          - action: { do: tap, target: { label: Add to cart, id: add_to_cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[42,1297][1038,1423]"
          - action: { do: tap, target: { label: Navigate up, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
            bounds: "[11,74][137,200]"
        effect:
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart }, withoutId: { pattern: "3", nextTo: { label: Cart } } }, text: "3" }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: the cart badge shows 3
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart }, withoutId: { label: Cart } }, text: "3" }
        cues: [ cart is empty, could not add, couldn't add, error, failed, session expired ]
        rowCues: [ was, not ]
        newText: ignored
        outline: rUEL...WmGDrmMSmMS4E0Dri_ti_tdX7DetlirzaSw9Cp4lgNVnIDgHp6Qf7p87xgLp1J8aumnvgOpZ_zIJfnv5Op_K9aumnvgTpZ_zIJfnv5TpBlTaumnvhZpZ_zIJfnv6ZpekNaumnvgepZ_zIJfnv5epFKAaumnvgjpZ_zIJfnv5jpUoCaumnvhppZ_zIJfnv6ppNVvaumnvgupZ_zIJfnv5upoInaumnvhzpZ_zIJfnv6zpnvRaumnvg4pZ_zIJfnv55p-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649
      - task: Open the cart and remove the Bike Light
        steps:
          - action: { do: tap, target: { label: Cart, id: cart, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[944,74][1070,200]"
          - action: { do: tap, target: { label: Remove, id: remove, role: button, nextTo: { label: Bike Light } } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[833,415][1049,541]"
        effect:
          - { is: visible, target: { label: Your cart } }
          - { is: gone, target: { label: Bike Light } }
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
      - check: the Bike Light is gone from the cart
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>cart } }
          - { is: gone, target: { label: Bike Light }, lastButton: Checkout }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, problem, failure, crashed, timed out, cannot load, not responding, not removed, restored ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: rjoq...4EEDeQ90...WmRDp_K9aum7xYHpH5cakB7xYIpZ_zIJfnvrHp25m25mEb3HpekNaum7xYMpH5cakB7xYNpZ_zIJfnvrMp25m25mEb3Mp88h88hIDYSpafRafRA-2Spo8m...7xcVpZ_zo8m7x5VpWlN...7xbYpZ_zWlN7x4Yp1Uk1UkEbgc
      - check: the Water Bottle costs $12.50 and the T-Shirt $15.99
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: price, nextTo: { label: Water Bottle }, withoutId: { label: Water Bottle } }, text: $12.50 }
          - { is: shows, target: { id: price, nextTo: { label: T-Shirt }, withoutId: { label: T-Shirt } }, text: $15.99 }
        cues: [ prices have changed, price changed, price increased, price dropped, incorrect price, out of date, could not load, error, failed, session expired ]
        rowCues: [ was, not, now, from, previous, unavailable ]
        outline: pjoq...4EEDpQ90...WmRDr_K9aum7xYHrH5cakB7xYIeZ_zIJfnvrHr25m25mEb3HrekNaum7xYMrH5cakB7xYNeZ_zIJfnvrMr25m25mEb3Mp88h88hIDYSpafRafRA-2Spo8m...7xcVpZ_zo8m7x5VpWlN...7xbYpZ_zWlN7x4Yp1Uk1UkEbgc
      - check: the total is $28.49
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: total, nextTo: { label: Total }, withoutId: { label: Total } }, text: $28.49 }
        cues: [ prices have changed, price changed, new total, recalculating, could not, couldn't, error, failed, cart is empty, additional fee, session expired, try again ]
        rowCues: [ was, not, previous, estimated, from, before ]
        outline: pjoq...4EEDpQ90...WmRDp_K9aum7xYHpH5cakB7xYIpZ_zIJfnvrHp25m25mEb3HpekNaum7xYMpH5cakB7xYNpZ_zIJfnvrMp25m25mEb3Mp88h88hIDYSpafRafRA-2Spo8m...7xcVpZ_zo8m7x5VrWlN...7xbYeZ_zWlN7x4Yp1Uk1UkEbgc
