# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Die Minuten stehen auf 25
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { id: material_minute_tv, withoutId: { pattern: <n>, path: View:2 } }, compare: =, value: "25", decimal: "," }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, ungültig, ungültige, gültige uhrzeit, verworfen, zurückgesetzt, falsche uhrzeit, error, failed, invalid ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, vorher, sekunden, stunden ]
        newText: ignored
        outline: pVPqw3kTFRWrtli73vo1UcrBae...HQecetliLhjo1ocrqNrHnHFQ3crlugGxTmb3arxNyU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...Yfyypo3E8A8Q9O9pbcalAqQ9s9peoXWcwQ959
