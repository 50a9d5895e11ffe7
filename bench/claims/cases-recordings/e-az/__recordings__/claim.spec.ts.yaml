# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: apps in the drawer are sorted A to Z
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: sorted, target: { id: icon, withoutId: { path: GridView/TextView } }, order: ascending, decimal: . }
        cues: [ most used, z to a, custom order ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pNVnO2sa3gGpnSuRIwQtJGprCRFA-H3gGp6m0VIKYBvGpCcsmmhQP2Gp5P--JlygJMpJR4-JlygYMp_3R-JlygnMpuQ2-Jlyg2Mpg2V-JlygJVpnbS-JlygYVpSXn-JlygnVpofE-Jlyg2VpcQE-JlygJdpdZc-JlygYdpeTD-JlygndpF_N-Jlyg2dp9r5-JlygJmpLlj-JlygYmpNgk-Jlygnmpvmw-Jlyg2mpPMH-JlygJupivq-JlygYup1SR-JlygnupTzA-Jlyg2up6DJ_E_Lfgg
