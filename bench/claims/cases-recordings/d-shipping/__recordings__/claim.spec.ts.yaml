# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Shipping costs more than the item itself
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: compare, target: { pattern: <text> shipping }, compare: ">", others: [ { pattern: $<n> } ], decimal: . }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, free shipping, free delivery, shipping waived, currently unavailable, price changed, cannot be shipped ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, free, waived, off ]
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp2ji...tU7fpqDZ...oFlkpqDZ...fNlkpWKe...fNVnpUoz...fNbnpfQq...oFbopfQq...oFbppfQq...fNbppi84...fNGtpIK9...fNNtpifY...VQKwpIK9...VQZwpUpb...VQowp766...VQ3weZ_z...fNI0pdxz...fNG-e9MB...fNK3pZZv...Djg6
