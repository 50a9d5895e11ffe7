# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is no Gmail icon on the home screen
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: notVisible, target: { label: Gmail } }
          - { is: visible, target: { label: Home } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, isn't responding, keeps stopping, crashed, gmail, google mail, added to home screen, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: ppzC6Sf50hEe6DJ...Lfggp9r5...YfIzpF_N...YfUzpEdR...YfgzpuQ2...YfrzpJR4...Yf3zpNVneVfifg6pnSuRIwZtI6p6m0VIKRTw6pCcsmmhA736
