# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the colour is Light Grey-2 and the price is under $5
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: shows, target: { label: "Color:" }, text: Light Grey-2 }
          - { is: number, target: { pattern: $<n> }, compare: <, value: $5, decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, price changed, price increased, deal ended, deal has ended, unavailable, out of stock, sold out, color changed, colour changed, no longer available ]
        rowCues: [ not, no, cannot, can't, never, was, off, save, shipping, per month, typical, from, coupon ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp2ji...tU7ep08R...oFljp08R...fNljeWKe...fNVmefGA...fNfmpfQq...oFbnpfQq...oFbnpfQq...fNbnpi84...fNGrpUpb...fNMrpifY...VQKupIK9...VQZupUpb...VQoup766...VQ3upeusx5ZfNNzeZ_z...fNI1pdxz...fNG-pZZv...BQg6
