# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the cart icon shows 2 items
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { id: cart_count, nextTo: { pattern: Cart<words> }, withoutId: { pattern: <n>, nextTo: { pattern: Cart<words> } } }, compare: =, value: "2", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, cart is empty, empty cart, removed from cart, removed from your cart, cart cleared, cart unavailable, no items, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, removed ]
        newText: ignored
        outline: pNVnIixLDgFpNVnXzOuZGFpCDN-KwunfFpYkYCdYoK5FpN0L...fNgKpsot...oFQTpsot...-fQSpsot...fNQZpPeh...oFvTpPeh...-fvSpPeh...fNvZpVCN...oFQipVCN...-fQhpVCN...fNQopKHd...oFvipKHd...-fvhpKHd...fNvopWDX...oFgrpWDX...fNIrpF4O...fNgxpnvCyNaoFg3p_sg...fN0zp00o...wng3p3QN...wnW3pj8-...ITW4p5_N...wnx3pfVw...ITx3p00o...wn-3pJDzOhijHH8pce0...FNX8rL4p...FNo8etlini8n6o8p9C9OhijH48
