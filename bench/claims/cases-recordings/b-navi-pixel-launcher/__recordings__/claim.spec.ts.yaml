# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Gmail is to the left of Photos
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: before, target: { label: Gmail }, other: { label: Photos }, side: left }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, isn't responding, keeps stopping, crashed, item removed, item moved, uninstalled, isn't installed, not installed, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, moved, hidden ]
        newText: ignored
        outline: pADSVT6f5gIp5uP6Sfb_MIrNgk...0PJqecQE...0PYqeLlj...0Pnqr1SR...0P2qp6DJ_E_Lfggp9r5...YfJ0pF_N...YfY0puQ2...Yfn0p8oEeVfifg7pnSuRIwZtJ7p6m0VIKRTv7pCcsmmhA727
