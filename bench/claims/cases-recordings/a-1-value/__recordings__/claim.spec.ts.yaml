# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the cart badge shows 2
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { id: cart_count, withoutId: { pattern: <n> } }, compare: =, value: "2", decimal: . }
          - { is: visible, target: { pattern: Cart<words><or>Basket<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, cart is empty, basket is empty, removed from cart, cart cleared, cart unavailable, out of date, not synced ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, removed, updating ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOXaa1DjJNpqfDddwoFfNp7Pl...fNfNp69n...fNcOp-fFjXXoF1NpNtQ...fNyNp69n...fNyOpYix...wnITpHnl...ITISpNdu...UmIVpql9...wnXTpszf...ITXSpsih...UmXVp9Kv...wnmTpRxW...ITmSpxU4...UmmVpD3i...wn1Tpkkp...IT1SpH5M...Um1VpW0P...wn_Tpzff...fNFapYQE...fNfaprRq...AkQlprRq...DjFspJLa...AkPwpJLa...fNPwpy8G...AkQ0pQtm...DjHypnxW...oFQ1pnxW...fNQ1pEsM...AkQ6pJoG...fNL3p-oH...fNU3pk99...fNQ5pZ_z...fNJ7pGt1...fNO8pMhw...fNJ-prRq...AkvlprRq...DjlspJLa...AkuwpJLa...fNuwpNKH...Akv0pQtm...Djnyp_OJ...oFv1p_OJ...fNv1pwW1...Akv6pJoG...fNr3p-oH...fN03pZ_z...fNp5pGt1...fNu7pMhw...fNp9poC8JdAyiPJpJDzOhijHH8pce0...FNX8eL4p...FNo8etlini8n6o8p9C9OhijH48
