# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: die Uhrzeit steht auf 1:30 PM
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { id: material_hour_tv, withoutId: { pattern: <n>, path: View:1 } }, compare: =, value: "1", decimal: "," }
          - { is: number, target: { id: material_minute_tv, withoutId: { pattern: <n>, path: View:2 } }, compare: =, value: "30", decimal: "," }
          - { is: state, target: { label: PM }, state: on }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, ungültig, ungültige, gültige uhrzeit, verworfen, zurückgesetzt, falsche uhrzeit, error, failed, invalid ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, vorher, deaktiviert ]
        newText: ignored
        outline: pVPqw3kTFRWetli73vo1UcrBae...HQecetliLhjo1ocrqNrHnHFQ3crlugGxTmb3aexNyU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...YfyypIly8A8Q9O9pbcalAqQ9s9peoXWcwQ959
