appId: com.example.shop
env:
  QUANTITY: ${QUANTITY || 1}
---
- tapOn: ${PRODUCT}
- repeat:
    times: ${QUANTITY - 1}
    commands:
      - tapOn: Increase quantity
- tapOn: Add to cart
