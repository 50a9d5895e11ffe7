# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: T-Mobile is connected
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Connected /<words><or>Connected, nextTo: { label: T-Mobile } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no service, no signal, no internet, connection lost, emergency calls only, airplane mode, mobile data is off, no sim, sim removed, suspended, out of service, offline, reconnecting ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disconnected, connecting, off, disabled, searching, lost, last connected, inactive ]
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88ErAc3PG3TuRSei6UBVNTuTUrPMH_TJBT3Tp_NUPG3nvHYp_MGPG3eMTdpbvQBVNeMUfpiJ5PG3eMPjpZ5_BVNeMJlpdVyPG3eMUppBioBVNeMQrpLSgPG37xg1pdVCy1n7xH7
