# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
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
          - { is: shows, target: { id: quantity, nextTo: { label: Backpack } }, text: "Qty: 2" }
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
      - check: the cart holds two backpacks
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: visible, target: { label: Your cart } }
          - { is: shows, target: { id: quantity, nextTo: { label: Backpack } }, text: "Qty: 2" }
      - task: Type "SAVE10" into "Coupon", then tap "Apply"
        steps:
          - action: { do: type, text: SAVE10, target: { label: Coupon } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][776,578]"
          - action: { do: tap, target: { label: Apply } }
            screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
            bounds: "[807,441][1038,567]"
      - check: the subtotal is $59.98 and the discount is -$6.00
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { label: Subtotal }, text: $59.98 }
          - { is: shows, target: { label: Discount }, text: -$6.00 }
      - check: the total is $53.98
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { label: Total }, text: $53.98 }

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
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart } }, text: "1" }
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
          - { is: shows, target: { label: Coupon, id: coupon, role: input, nextTo: { label: Subtotal } }, text: FREE100 }
          - { is: visible, target: { label: This coupon is not valid } }
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        errors: [ { text: This coupon is not valid } ]
      - check: an error says that the coupon is not valid
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { id: coupon_error }, text: This coupon is not valid }
        errors: [ { text: This coupon is not valid } ]
      - check: the total is $12.50
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { label: Total }, text: $12.50 }
        errors: [ { text: This coupon is not valid } ]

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
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart } }, text: "1" }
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
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart } }, text: "2" }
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
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart } }, text: "3" }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: the cart badge shows 3
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
        predicates:
          - { is: shows, target: { id: cart_badge, nextTo: { label: Cart } }, text: "3" }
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
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: visible, target: { label: Your cart } }
          - { is: gone, target: { label: Bike Light } }
      - check: the Water Bottle costs $12.50 and the T-Shirt $15.99
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { id: price, nextTo: { label: Water Bottle } }, text: $12.50 }
          - { is: shows, target: { id: price, nextTo: { label: T-Shirt } }, text: $15.99 }
      - check: the total is $28.49
        screen: { package: com.example.shop, anchors: [ { label: Your cart, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { label: Total }, text: $28.49 }
