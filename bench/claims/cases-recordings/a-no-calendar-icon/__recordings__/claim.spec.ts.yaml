# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is no Calendar icon on the home screen
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: notVisible, target: { label: Calendar } }
          - { is: visible, target: { label: Home } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, calendar, added to home screen, isn't responding, keeps stopping, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pADSVT6f5gIp5uP6Sfb_NIpNgk...0PJqpcQE...0PYqpLlj...0Pnqp1SR...0P2qe6DJ_E_Lfggp9r5...YfJ0pF_N...YfY0puQ2...Yfn0p8oEeVfifg7pnSuRIwZtJ7p6m0VIKRTv7pCcsmmhA727
