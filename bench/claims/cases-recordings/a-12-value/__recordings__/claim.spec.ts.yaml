# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Cricut V neck costs $4.49
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: $<n>, path: TextView:4, near: { pattern: Cricut<words>V Neck<words> } }, compare: =, value: $4.49, decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, price changed, price increased, price has changed, prices changed, price unavailable, incorrect price, no longer available, no results, out of date ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, from, off, shipping, per month, out of stock, sold out, previous ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpLUR...oFQJp84U...fNIJpxyI...fNPJpn-i...fNQMpZZvTHJDjQQpgfb...oFvKpZ_z...fNnIp84U...fNnMpxyI...fNuKpZZvoDVDjvOprRq...oFQcprRq...DjFjp9Fz...oFQnp9Fz...oFQnp9Fz...fNQnppX1...oFQtpJoG...fNLpp-oH...fNUppiZA...fNPreZ_z...fNItp84U...fNIwpN5H...fNPvpZZvPGIDjQzprRq...oFvcprRq...DjljpfGA...DjlnpRmv...Djsnp9EH...Djynp6V-...oF4np6V-...fN4np08R...oFvqp08R...oFvqp08R...fNvqp-NH...oFvwpJoG...fNrsp-oH...fNzspeusx5ZfNsupZ_z...fNnxpdxz...fNp0pxyI...fNuzpZZv_6yDjv3prRq...QXQ6prRq...QXv6pJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
