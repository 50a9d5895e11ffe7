# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the chosen color is Light Grey-2
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: shows, target: { path: TextView, nextTo: { pattern: "Color:<or>Color<or>Colour:" } }, text: Light Grey-2 }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, select a color, choose a color, color unavailable, color not available, color changed, no color selected, selection cleared, selection reset, no longer available ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, select, choose, previous, unselected ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp2ji...tU7ep08R...oFljp08R...fNljrWKe...fNVmefGA...fNfmpfQq...oFbnpfQq...oFbnpfQq...fNbnpi84...fNGrpUpb...fNMrpifY...VQKupIK9...VQZupUpb...VQoup766...VQ3upeusx5ZfNNzpZ_z...fNI1pdxz...fNG-pZZv...BQg6
