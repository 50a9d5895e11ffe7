# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: PocketIDE is the rightmost app in the dock
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: position, target: { path: ViewGroup/ViewGroup/TextView }, place: -1, pattern: PocketIDE, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, app isn't installed, uninstalled, removed from home, item removed, isn't responding, keeps stopping, app isn't available ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, disabled ]
        newText: ignored
        outline: pADSVT6f5gJpybo6Sfb_MJpNgk...0PKrpcQE...0PYrpLlj...0Pnrp1SR...0P1rp6DJ_E_Lfggr9r5...YfK0rF_N...YfY0ruQ2...Yfn0eWtM...Yf10p8oEeVfifg6pnSuRIwZtJ6p6m0VIKRTu6pCcsmmhA726
