# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Der Flugmodus ist ausgeschaltet
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Flugmodus }, state: off }
        cues: [ flugmodus ist an, flugmodus aktiviert, flugmodus ist aktiviert, flugmodus eingeschaltet ]
        rowCues: [ nicht, kein, nie, nicht verfügbar, war, aktiviert, eingeschaltet ]
        outline: pQW4K-5KHgIpjNU...01EEpTQ-PG3TuRSpAc3BVNTuQUp_CdPG3TuUYpAc3BVNTuQapKrKPG3TuPepAc3BVNTuQgrDH7PG3nvWlpFrzPG3TuZpp_wGBVNTuNrpJivPG3TuTvp_wGBVNTuNxpP-FPG3TuO2pfHzBVNTuO3pNWDPG3oMM8
