# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the tuner has four string buttons
        screen: { package: com.makingiants.android.banjotuner, anchors: [] }
        predicates:
          - { is: count, target: { pattern: <words>string<words> }, compare: =, value: "4", inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, crashed, keeps stopping, 5th string, 6th string, fifth string, five strings, 5 strings, no strings, unavailable, loading ]
        rowCues: [ not, no, cannot, can't, never, was, hidden, removed, missing ]
        newText: ignored
        outline: p2Cb...2mJfpHFP...2mYfpWql...2mnfpiKb...2m2fpRb1...oFEGph8f...fNgGpPMH...oF7G
