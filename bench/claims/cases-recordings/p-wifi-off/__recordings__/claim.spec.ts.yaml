# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Wi-Fi is off but mobile data is connected
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Wi-Fi }, state: off }
          - { is: visible, target: { pattern: Connected / <words><or>Connected } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no internet, no service, disconnected, not connected, mobile data off, mobile data is off, airplane mode, no sim, emergency calls only, data paused, data limit reached, turning on wi-fi ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, connecting, paused, suspended, searching ]
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88ErAc3PG3TuRSei6UBVNTuTUrPMH_TJBT3Tr_NUPG3nvHYp_MGPG3eMTdpbvQBVNeMUfpiJ5PG3eMPjpZ5_BVNeMJlpdVyPG3eMUppBioBVNeMQrpLSgPG37xg1pdVCy1n7xH7
