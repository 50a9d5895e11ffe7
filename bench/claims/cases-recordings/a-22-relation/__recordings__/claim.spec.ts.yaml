# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Bei „Anrufe & SMS“ und „SIM-Karten“ steht derselbe Anbieter
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: same, target: { id: summary, nextTo: { label: Anrufe & SMS }, withoutId: { label: Anrufe & SMS } }, other: { id: summary, nextTo: { label: SIM-Karten }, withoutId: { label: SIM-Karten } } }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, keine sim, kein dienst, kein netz, nur notrufe, sim entfernt, unbekannter anbieter, anbieter gewechselt, verschiedene anbieter ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, unbekannt, deaktiviert, inaktiv, entfernt, aus, vorher ]
        newText: ignored
        outline: pQW4K-5KHgIpjNU...01EEpTQ-PG3TuRSpgM5BVNTuRUr_CdPG3TuUYeAc3BVNTuQarKrKPG3TuPeeAc3BVNTuQgpDH7PG3nvWlpbEhPG3TuZpp_wGBVNTuNrpJivPG3TuTvp_wGBVNTuNxpP-FPG3TuO2pT9IBVNTuO3pNWDPG3oMM8
