# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The shirt costs $9.49
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: $<n> }, compare: =, value: $9.49, decimal: . }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, currently unavailable, price changed, out of stock ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, expired ]
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp2ji...tU7fpqDZ...oFlkpqDZ...fNlkpWKe...fNVnpUoz...fNbnpfQq...oFbopfQq...oFbppfQq...fNbppi84...fNGtpIK9...fNNtpifY...VQKwpIK9...VQZwpUpb...VQowp766...VQ3weZ_z...fNI0pdxz...fNG-p9MB...fNK3pZZv...Djg6
