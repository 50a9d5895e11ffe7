# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Bei Anrufe & SMS steht derselbe Anbieter wie bei SIM-Karten
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: same, target: { id: summary, nextTo: { label: Anrufe & SMS }, withoutId: { label: Anrufe & SMS } }, other: { id: summary, nextTo: { label: SIM-Karten }, withoutId: { label: SIM-Karten } } }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, keine sim, sim entfernt, anbieter geändert, anbieter gewechselt, anderer anbieter, unbekannter anbieter, sim deaktiviert ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, unbekannt, entfernt, deaktiviert, zuvor ]
        newText: ignored
        outline: pQW4K-5KHgIpjNU...01EEpTQ-PG3TuRSpgM5BVNTuRUr_CdPG3TuUYeAc3BVNTuQarKrKPG3TuPeeAc3BVNTuQgpDH7PG3nvWlpFrzPG3TuZpp_wGBVNTuNrpJivPG3TuTvp_wGBVNTuNxpP-FPG3TuO2pIMTBVNTuO3pNWDPG3oMM8
