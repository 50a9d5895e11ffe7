# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Phone is the leftmost app in the dock
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: position, target: { path: ViewGroup/ViewGroup/TextView }, place: 1, pattern: Phone, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not installed, isn't installed, uninstalled, app disabled, app paused, removed from dock, dock hidden, loading apps ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, paused, removed, hidden ]
        newText: ignored
        outline: pADSVT6f5gIp5uP6Sfb_NIpNgk...0PJqpcQE...0PYqpLlj...0Pnqp1SR...0P2qp6DJ_E_Lfgge9r5...YfJ0rF_N...YfY0ruQ2...Yfn0p8oEeVfifg7pnSuRIwZtJ7p6m0VIKRTv7pCcsmmhA727
