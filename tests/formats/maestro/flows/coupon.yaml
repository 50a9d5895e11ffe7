appId: com.example.shop
name: A coupon lowers the total
tags: [cart]
---
- launchApp:
    clearState: true
- runFlow:
    file: steps/add-to-cart.yaml
    env: { PRODUCT: Backpack, QUANTITY: 2 }
- tapOn: Cart
- copyTextFrom:
    text: \$59\.\d\d
    below: Qty.*
- runScript:
    file: scripts/total.js
    env: { RATE: 0.1 }
- tapOn: Coupon
- inputText: SAVE10
- tapOn: Apply
- hideKeyboard
# Ten per cent off
- assertVisible: .${output.total}
