# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Facebook is not in the app drawer
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: gone, target: { label: Facebook } }
          - { is: visible, target: { label: Search web and more } }
        cues: [ facebook installed, installing, loading apps, uninstall failed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        outline: rNVnO2sa3gGrnSuRIwQtJGerCRFA-H3gGr6m0VIKYBvGrCcsmmhQP2Gp5P--JlygJMpJR4-JlygYMp_3R-JlygnMpuQ2-Jlyg2Mpg2V-JlygJVpnbS-JlygYVpSXn-JlygnVpofE-Jlyg2VpcQE-JlygJdpdZc-JlygYdpeTD-JlygndpF_N-Jlyg2dp9r5-JlygJmpLlj-JlygYmpNgk-Jlygnmpvmw-Jlyg2mpPMH-JlygJupivq-JlygYup1SR-JlygnupTzA-Jlyg2up6DJ_E_Lfgg
