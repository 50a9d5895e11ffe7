# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: WhatsApp is not in the app list
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: gone, target: { label: WhatsApp } }
          - { is: visible, target: { label: Search } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, whatsapp, loading apps, no apps found, isn't responding, keeps stopping, hidden apps, installing ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: eNVnO2sa3gGenSuRIwQtJGerCRFA-H3gGe6m0VIKYBvGeCcsmmhQP2Gp5P--JlygJMpJR4-JlygYMp_3R-JlygnMpuQ2-Jlyg2Mpg2V-JlygJVpnbS-JlygYVpSXn-JlygnVpofE-Jlyg2VpcQE-JlygJdpdZc-JlygYdpeTD-JlygndpF_N-Jlyg2dp9r5-JlygJmpLlj-JlygYmpNgk-Jlygnmpvmw-Jlyg2mpPMH-JlygJupivq-JlygYup1SR-JlygnupTzA-Jlyg2up6DJ_E_Lfgg
