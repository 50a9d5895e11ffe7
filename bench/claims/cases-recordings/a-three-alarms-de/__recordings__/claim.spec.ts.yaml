# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Es stehen genau drei Wecker in der Liste
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: count, target: { id: digital_clock, withoutId: { path: RecyclerView/CardView/ViewGroup/TextView } }, compare: =, value: "3" }
          - { is: visible, target: { label: Wecker, id: action_bar_title, withoutId: { label: Wecker, path: ViewGroup/TextView } } }
        cues: [ fehler, fehlgeschlagen, konnte nicht, konnten nicht, nicht möglich, schiefgelaufen, schief gelaufen, erneut versuchen, noch einmal versuchen, keine verbindung, nicht gefunden, abgelaufen, beendet, angehalten, reagiert nicht, keine wecker, wecker gelöscht, wecker entfernt, weitere wecker, liste ist leer, wird geladen, ausgeblendet ]
        rowCues: [ nicht, kein, keine, kann nicht, nie, nicht verfügbar, war, gelöscht, entfernt ]
        newText: ignored
        outline: eyxH4r4YfIFrnn81q9VG9FpyxH...ZBgMpqh_fEJUsOLpwjZOaUEj4JpHtD_H0YfMPpZk8Hl2CR3PpyxH...ZBgWpqh_fEJUsOVpwjZOaUEj4TpabQTmaYfQZpZk8Hl2CR3ZpyxH...ZBgfpqh_fEJUsOepwjZOaUEj4cplhITmaYfJipZk8Hl2CR3ipHEVO06o9g0pyxHcn2ZOG7pyxHXKwSwG9pmRQHOuZOT7pmRQeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pBuwOqtZOs7pBuweYrSws9pcIecyjZO57pcIeeYrSw59
