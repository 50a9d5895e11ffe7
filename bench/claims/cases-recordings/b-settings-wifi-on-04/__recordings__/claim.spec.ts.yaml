# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Wi-Fi is off
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Wi-Fi }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, wi-fi is on, wi-fi turned on, wi-fi enabled, turning on wi-fi, connected to wi-fi, wi-fi connected, searching for networks, still on ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, on, enabled, connected, connecting, turning on, active ]
        newText: ignored
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88EpAc3PG3TuRSpi6UBVNTuTUpPMH_TJBT3Tr_NUPG3nvHYp_MGPG3eMTdpbvQBVNeMUfpiJ5PG3eMPjpZ5_BVNeMJlpdVyPG3eMUppBioBVNeMQrpLSgPG37xg1pdVCy1n7xH7
