# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the shirt costs $4.99
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: $<value> }, compare: =, value: $4.99, decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, price changed, price has changed, price increased, deal ended, deal has ended, currently unavailable, out of stock, see price in cart ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, from, save, off, per month, shipping ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp2ji...tU7ep08R...oFljp08R...fNljpWKe...fNVmpfGA...fNfmpfQq...oFbnpfQq...oFbnpfQq...fNbnpi84...fNGrpUpb...fNMrpifY...VQKupIK9...VQZupUpb...VQoup766...VQ3upeusx5ZfNNzeZ_z...fNI1pdxz...fNG-pZZv...BQg6
