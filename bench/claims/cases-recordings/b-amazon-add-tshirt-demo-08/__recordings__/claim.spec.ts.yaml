# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Hanes tee costs $4.21
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: $<n>, path: TextView:3, near: { pattern: Hanes<words>Tee<words><or>Hanes<words>T-Shirt<words> } }, compare: =, value: $4.21, decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no results, price changed, price has changed, price increased, price unavailable, prices unavailable, incorrect price, prices outdated, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, out of stock, sold out, off, save, per month, shipping fee, previously ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp75laa1DjJNpREPKxwoFeNp1HQ...fNfNpNSx...fNeOpDKcXmDoFvNpJ44...fNvNp69n...fNvOpCg4-yeoF8Np5um...fN8Np69n...fN8OprPGp6pDjeQpdLjHRYoF0QpZuN...fN2QpNSx...fNzRpzff...fNFTpYQE...fNfUprRq...oFQeprRq...DjFlp-ox...DjGppRmv...DjMppRLb...DjTpp6V-...oFYpp6V-...fNYppOBG...oFQspOBG...oFQspOBG...fNQspLUR...oFQypJoG...fNLvp-oH...fNUveZ_z...fNIxp84U...fNI1pxyI...fNP0pn-i...fNQ3pZZvTHJDjQ7prRq...oFveprRq...Djllprpv...Djlpp9EH...DjsppQIL...Djypp6V-...oF3pp6V-...fN3ppjIH...oFvspjIH...oFvspjIH...fNvspgfb...oFvzpJoG...fNrvp-oH...fNyvpeus0dHfNsxpZ_z...fNnzp84U...fNn3pxyI...fNu2pZZvoDVDjv6pKYDJdAyiSJpJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
