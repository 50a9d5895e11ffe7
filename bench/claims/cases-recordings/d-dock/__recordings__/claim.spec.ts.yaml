# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there are five apps in the dock
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: count, target: { path: ViewGroup/TextView }, compare: =, value: "5", inView: true }
        cues: [ launcher keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: ppzC6Sf50hEp6DJ...Lfggp9r5...YfIzpF_N...YfUzpEdR...YfgzpuQ2...YfrzpJR4...Yf3zpNVneVfifg6pnSuRIwZtI6p6m0VIKRTw6pCcsmmhA736
