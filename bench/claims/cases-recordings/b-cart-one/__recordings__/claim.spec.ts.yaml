# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is one item in the cart
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { id: cart_count, nextTo: { pattern: Cart<words> }, withoutId: { pattern: <n>, nextTo: { pattern: Cart<words> } } }, compare: =, value: "1", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, cart is empty, empty cart, removed from cart, removed from your cart, cart cleared, cart unavailable, no items, not added, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, removed ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp75laa1DjJKpREPKxwoFeKp1HQ...fNfKpNSx...fNeKpDKcXmDoFvKpJ44...fNvKp69n...fNvKpCg4-yeoF8Kp5um...fN8Kp69n...fN8KprPGp6pDjeNpdLjHRYoF0NpZuN...fN2NpNSx...fNzNpLUR...oFQJp84U...fNIJpxyI...fNPJpn-i...fNQMpZZvTHJDjQQpgfb...oFvKpZ_z...fNnIp84U...fNnMpxyI...fNuKpZZvoDVDjvOprRq...oFQcprRq...DjFjp9Fz...oFQnp9Fz...oFQnp9Fz...fNQnppX1...oFQtpJoG...fNLpp-oH...fNUppiZA...fNPrpZ_z...fNItp84U...fNIwpN5H...fNPvpZZvPGIDjQzprRq...oFvcprRq...DjljpfGA...DjlnpRmv...Djsnp9EH...Djynp6V-...oF4np6V-...fN4np08R...oFvqp08R...oFvqp08R...fNvqp-NH...oFvwpJoG...fNrsp-oH...fNzspeusx5ZfNsupZ_z...fNnxpdxz...fNp0pxyI...fNuzpZZv_6yDjv3prRq...QXQ6prRq...QXv6pJDzOhijHH8pce0...FNX8rG3v...FNo8etlini8n6o8p9C9OhijH48
