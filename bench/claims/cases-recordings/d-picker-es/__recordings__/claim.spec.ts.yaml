# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: La hora seleccionada es 10:30 p. m.
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { id: material_hour_tv, withoutId: { pattern: <n>, path: View:1 } }, compare: =, value: "10", decimal: "," }
          - { is: number, target: { id: material_minute_tv, withoutId: { pattern: <n>, path: View:2 } }, compare: =, value: "30", decimal: "," }
          - { is: state, target: { label: p. m. }, state: on }
        cues: [ hora no válida, se produjo un error, no responde ]
        rowCues: [ no, nunca, no disponible, era, inválida ]
        newText: ignored
        outline: pifJw3kTFRWetli73vo1UcrBae...HQecetliLhjo1ocrVCFHnHFQ3crizqGxTmb3ae0ptU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...YfyypvRc8A8Q9O9pYrFlAqQ9s9pQwcWcwQ959
