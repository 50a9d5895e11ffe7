# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Gmail is directly to the left of Photos
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: before, target: { label: Gmail }, other: { label: Photos }, side: left, directly: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, app isn't installed, uninstalled, removed from home, item removed, isn't responding, keeps stopping, app isn't available ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, moved ]
        newText: ignored
        outline: pADSVT6f5gGpVy_6Sfb_MGrNgk...0PKpecQE...0PYpeLlj...0Pnpr1SR...0P1pp6DJ...Lfggp9r5...YfK0pF_N...YfY0puQ2...Yfn0p1SR...Yf10p8oEeVfifg6pnSuRIwZtJ6p6m0VIKRTu6pCcsmmhA726
