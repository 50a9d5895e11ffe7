# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: shipping costs more than the shirt itself
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: compare, target: { pattern: $<value> shipping }, compare: ">", others: [ { pattern: $<n> } ], decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, free shipping, free delivery, ships free, shipping waived, shipping included, shipping discount, price changed, cannot be shipped, unavailable, out of stock ]
        rowCues: [ not, no, cannot, can't, never, was, free, waived, included, off, save, refunded ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp2ji...tU7fpqDZ...oFlkpqDZ...fNlkpWKe...fNVnpUoz...fNbnpfQq...oFbopfQq...oFbppfQq...fNbppi84...fNGtpIK9...fNNtpifY...VQKwpIK9...VQZwpUpb...VQowp766...VQ3weZ_z...fNI0pdxz...fNG-e9MB...fNK3pZZv...Djg6
