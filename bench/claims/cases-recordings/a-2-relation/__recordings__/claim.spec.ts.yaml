# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Hanes tee is cheaper than the BOMYTAO shirt
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: compare, target: { pattern: "<words> $<value> List: <words><or><words> $<value> Typical: <words><or><words> ratings $<value> Delivery <words>", path: View:4, near: { pattern: Hanes <words> } }, compare: <, others: [ { pattern: "<words> $<value> List: <words><or><words> $<value> Typical: <words><or><words> ratings $<value> Delivery <words>", path: View:4, near: { pattern: BOMYTAO <words> } } ], decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, price changed, price increased, price has changed, prices changed, price unavailable, incorrect price, no longer available, no results, out of date ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, from, off, shipping, per month, coupon, out of stock, sold out ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FprRq...oFQIprRq...DjFIp-ox...DjGLpRmv...DjMLpRLb...DjTLp6V-...oFYLp6V-...fNYLpOBG...oFQOpOBG...oFQOpOBG...fNQOeLUR...oFQTeJoG...fNLRe-oH...fNUReZ_z...fNITe84U...fNIWexyI...fNPVpn-i...fNQZpZZvTHJDjQdprRq...oFvIprRq...DjlIprpv...DjlLp9EH...DjsLpQIL...DjyLp6V-...oF3Lp6V-...fN3LpjIH...oFvOpjIH...oFvOpjIH...fNvOegfb...oFvVeJoG...fNrRe-oH...fNyReeus0dHfNsTeZ_z...fNnVe84U...fNnZexyI...fNuYpZZvoDVDjvcprRq...oFQpprRq...DjFwp9Fz...oFQ0p9Fz...oFQ0p9Fz...fNQ0ppX1...oFQ4pJoG...fNL3p-oH...fNU3piZA...fNP4pZ_z...fNI6prRq...oFvpprRq...DjlwpfGA...Djl0pRmv...Djs0p9EH...Djy0p6V-...oF40p6V-...fN40p08R...oFv3p08R...oFv3p08R...fNv3p-NH...oFv5pJoG...fNr5p-oH...fNz6pJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
