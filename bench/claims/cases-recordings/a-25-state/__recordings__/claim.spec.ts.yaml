# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Wi-Fi is switched on
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Wi-Fi }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, wi-fi is off, wi-fi off, wi-fi turned off, wi-fi disabled, turning off wi-fi, turn on wi-fi, wi-fi unavailable, wi-fi is unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, turning off, inactive ]
        newText: ignored
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88EpAc3PG3TuRSpi6UBVNTuTUpPMH_TJBT3Tr_NUPG3nvHYp2pl...3wgepgM5PG3TuUdp3e6BVNTubfpPMHDZ5BT3epHe8BVNVYQjpz3uPG3nvUnp_MGPG3eMTspbvQBVNeMUupiJ5PG3eMPypZ5_BVNeMJ0pdVyPG3eMU4pBioBVNeMQ6
