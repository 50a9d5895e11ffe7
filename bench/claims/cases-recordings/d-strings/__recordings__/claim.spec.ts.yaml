# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The tuner shows four strings
        screen: { package: com.makingiants.android.banjotuner, anchors: [] }
        predicates:
          - { is: count, target: { pattern: <word> string<words> }, compare: =, value: "4", inView: true }
        cues: [ failed to load, 5th string ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: p2Cb...2mJfpHFP...2mYfpWql...2mnfpiKb...2m2fpRb1...oFEGph8f...fNgGpPMH...oF7G
