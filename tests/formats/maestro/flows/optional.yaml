appId: com.example.shop
name: Optional steps and conditions
---
- launchApp: { clearState: true }
- tapOn: { text: Skip the tour, optional: true }
- runFlow:
    when: { visible: Back }
    commands:
      - assertTrue: ${false}
- runFlow:
    when: { platform: iOS }
    commands:
      - shakeDevice
- retry:
    maxRetries: 2
    commands:
      - evalScript: ${output.tries = (output.tries || 0) + 1}
      - assertTrue: ${output.tries == 2}
- tapOn: { id: name, index: 1 }
- repeat:
    while:
      notVisible: { id: quantity, text: 2 }
    commands:
      - tapOn: Increase quantity
- tapOn: Add to cart
- assertVisible: { id: cart_badge, text: 2 }
