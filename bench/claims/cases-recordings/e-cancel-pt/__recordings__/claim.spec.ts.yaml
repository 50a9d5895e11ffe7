# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: o botão Cancelar fica à esquerda do OK
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: before, target: { label: Cancelar }, other: { label: OK }, side: left }
        cues: [ ocorreu um erro, não está respondendo ]
        rowCues: [ não, nunca, indisponível, era ]
        newText: ignored
        outline: rhpQw3kTFRWptli73vo1UcpBae...HQecptliLhjo1ocpiQfHnHFQ3cplugGxTmb3apxNyU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...YfyyrmfB8A8Q9O9eYrFlAqQ9s9eeoXWcwQ959
