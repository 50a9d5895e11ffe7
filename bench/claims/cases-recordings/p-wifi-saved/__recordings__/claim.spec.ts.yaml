# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is one saved network
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { id: summary, nextTo: { label: Saved networks }, withoutId: { pattern: <n> network, nextTo: { label: Saved networks } } }, compare: =, value: "1", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no saved networks, network forgotten, network removed, network added, networks reset ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, none, forgotten, removed, networks deleted ]
        newText: ignored
        outline: pTQ-K-5KHgIpjoq...01EEpfzq...Z88EpAc3PG3TuRSpi6UBVNTuTUpPMH_TJBT3Tp_NUPG3nvHYp_MGPG3eMTdpbvQBVNeMUfriJ5PG3eMPjeZ5_BVNeMJlpdVyPG3eMUppBioBVNeMQrpLSgPG37xg1pdVCy1n7xH7
