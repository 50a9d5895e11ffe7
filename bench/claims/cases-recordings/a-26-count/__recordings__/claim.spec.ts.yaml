# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is exactly one saved network
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value> network<or><value> networks, id: summary, nextTo: { label: Saved networks }, withoutId: { pattern: <value> network<or><value> networks, nextTo: { label: Saved networks } } }, compare: =, value: "1", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, no saved networks, network forgotten, network removed, networks cleared, networks deleted, not saved, settings reset, can't load ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, none, forgotten, removed, deleted, more, at least ]
        newText: ignored
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88EpAc3PG3TuRSpi6UBVNTuTUpPMH_TJBT3Tp_NUPG3nvHYp2pl...3wgepgM5PG3TuUdp3e6BVNTubfpPMHDZ5BT3epHe8BVNVYQjpz3uPG3nvUnp_MGPG3eMTspbvQBVNeMUuriJ5PG3eMPyeZ5_BVNeMJ0pdVyPG3eMU4pBioBVNeMQ6
