# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Phone is the leftmost icon in the dock
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: position, target: { path: ViewGroup/ViewGroup/TextView }, place: 1, pattern: Phone, inView: true }
        cues: [ something went wrong, failed to load, has stopped, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, uninstalled ]
        newText: ignored
        outline: p4ye6Sf50hEpPMH...0PIrpuQ2...0PUrpcQE...0Pgrp6DJ...Lfgge9r5...YfIzrF_N...YfUzr1SR...YfgzrPMH...YfrzrJR4...Yf3zpNVneVfifg6pnSuRIwZtI6p6m0VIKRTw6pCcsmmhA736
