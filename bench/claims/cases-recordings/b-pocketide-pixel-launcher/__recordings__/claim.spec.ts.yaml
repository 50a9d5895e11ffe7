# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: PocketIDE is in the dock
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: before, target: { label: PocketIDE }, other: { pattern: Google search<or>Search }, side: above, directly: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, isn't responding, keeps stopping, crashed, item removed, uninstalled, isn't installed, not installed, app removed, won't be suggested ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden ]
        newText: ignored
        outline: pADSVT6f5gJpybo6Sfb_MJpNgk...0PKrpcQE...0PYrpLlj...0Pnrp1SR...0P1rp6DJ_E_Lfggr9r5...YfK0rF_N...YfY0ruQ2...Yfn0eWtM...Yf10e8oEeVfifg6enSuRIwZtJ6e6m0VIKRTu6eCcsmmhA726
