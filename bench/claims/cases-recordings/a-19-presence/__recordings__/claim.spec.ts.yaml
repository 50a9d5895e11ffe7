# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Gmail is on the home screen
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: visible, target: { label: Gmail } }
          - { is: visible, target: { label: Home } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, isn't responding, keeps stopping, crashed, item removed, uninstalled, isn't installed, not installed, app removed, removed from home screen ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden ]
        newText: ignored
        outline: p4ye6Sf50hErPMH...0PIrruQ2...0PUrecQE...0Pgre6DJ...Lfggp9r5...YfIzpF_N...YfUzp1SR...YfgzpPMH...YfrzpJR4...Yf3zpNVneVfifg6pnSuRIwZtI6p6m0VIKRTw6pCcsmmhA736
