# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the home screen shows May 14 as the date
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>May 14<words><or><words>14 May<words> } }
          - { is: visible, target: { label: Home } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, wrong date, incorrect date, date not set, date is inaccurate, can't load widget, problem loading widget ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, yesterday, tomorrow, until, due ]
        newText: ignored
        outline: pADSVT6f5gIe5uP6Sfb_NIpNgk...0PJqpcQE...0PYqpLlj...0Pnqp1SR...0P2qe6DJ_E_Lfggp9r5...YfJ0pF_N...YfY0puQ2...Yfn0p8oEeVfifg7pnSuRIwZtJ7p6m0VIKRTv7pCcsmmhA727
