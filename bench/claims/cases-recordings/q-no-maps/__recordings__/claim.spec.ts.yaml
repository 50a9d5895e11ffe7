# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is no Maps icon on the home screen
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: notVisible, target: { pattern: Maps<or>Google Maps } }
          - { is: visible, target: { label: Home } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, maps, google maps, added to home screen, shortcut added, isn't responding, keeps stopping, not responding, has crashed, launcher unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, added, installed ]
        newText: ignored
        outline: pADSVT6f5gJpybo6Sfb_MJpNgk...0PKrpcQE...0PYrpLlj...0Pnrp1SR...0P1re6DJ_E_Lfggp9r5...YfK0pF_N...YfY0puQ2...Yfn0pWtM...Yf10p8oEeVfifg6pnSuRIwZtJ6p6m0VIKRTu6pCcsmmhA726
