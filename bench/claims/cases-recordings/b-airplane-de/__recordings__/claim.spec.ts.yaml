# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: der Flugmodus-Schalter steht auf an
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Flugmodus }, state: on }
        cues: [ fehler, fehlgeschlagen, konnte nicht, konnten nicht, nicht möglich, schiefgelaufen, erneut versuchen, noch einmal versuchen, keine verbindung, nicht gefunden, abgelaufen, beendet, angehalten, reagiert nicht, flugmodus ist aus, flugmodus aus, flugmodus deaktiviert, flugmodus ausgeschaltet, nicht gespeichert, nicht zulässig ]
        rowCues: [ nicht, kein, keine, kann nicht, nie, nicht verfügbar, war, aus, deaktiviert, ausgeschaltet, inaktiv ]
        newText: ignored
        outline: pQW4K-5KHgIpjNU...01EEpTQ-PG3TuRSpgG3BVNTuVUp_CdPG3TuUYp_F7BVNTudapKrKPG3TuPepAc3BVNTuQgrDH7PG3nvWlpFrzPG3TuZpp_wGBVNTuNrpJivPG3TuTvp_wGBVNTuNxpP-FPG3TuO2pT9IBVNTuO3pNWDPG3oMM8
