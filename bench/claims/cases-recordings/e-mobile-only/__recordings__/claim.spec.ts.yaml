# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Wi-Fi is off but T-Mobile is connected
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Wi-Fi }, state: off }
          - { is: visible, target: { pattern: Connected<or>Connected / <words>, nextTo: { label: T-Mobile } } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, airplane mode is on, no sim, no service, mobile data is off ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disconnected, connecting, emergency calls only ]
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88ErAc3PG3TuRSei6UBVNTuTUrPMH_TJBT3Tr_NUPG3nvHYp_MGPG3eMTdpbvQBVNeMUfpiJ5PG3eMPjpZ5_BVNeMJlpdVyPG3eMUppBioBVNeMQrpLSgPG37xg1pdVCy1n7xH7
