# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Messages sits between Phone and Chrome in the dock
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: before, target: { label: Phone }, other: { label: Messages }, side: left }
          - { is: before, target: { label: Messages }, other: { label: Chrome }, side: left }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, app isn't installed, uninstalled, removed from home screen, item removed, dock hidden, dock disabled, has crashed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, disabled, hidden ]
        newText: ignored
        outline: pADSVT6f5gIp5uP6Sfb_MIpNgk...0PJqpcQE...0PYqpLlj...0Pnqp1SR...0P2qp6DJ_E_Lfgge9r5...YfJ0eF_N...YfY0euQ2...Yfn0p8oEeVfifg7pnSuRIwZtJ7p6m0VIKRTv7pCcsmmhA727
