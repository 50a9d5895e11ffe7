# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Der Flugmodus ist ausgeschaltet
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Flugmodus }, state: off }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, flugmodus ist aktiviert, flugmodus aktiviert, flugmodus ist an, flugmodus eingeschaltet, flugmodus ist eingeschaltet, wird aktiviert, nicht gespeichert ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, an, ein, aktiviert, eingeschaltet, aktiv ]
        newText: ignored
        outline: pQW4K-5KHgIpjNU...01EEpTQ-PG3TuRSpgM5BVNTuRUp_CdPG3TuUYpAc3BVNTuQapKrKPG3TuPepAc3BVNTuQgrDH7PG3nvWlpFrzPG3TuZpp_wGBVNTuNrpJivPG3TuTvp_wGBVNTuNxpP-FPG3TuO2pIMTBVNTuO3pNWDPG3oMM8
