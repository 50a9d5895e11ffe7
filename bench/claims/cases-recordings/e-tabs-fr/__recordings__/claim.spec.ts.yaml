# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: la barre du bas contient cinq onglets
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: count, target: { path: ViewGroup/FrameLayout }, compare: =, value: "5", inView: true }
        cues: [ ne répond pas ]
        rowCues: [ pas, non, aucun, impossible, jamais, indisponible, était ]
        newText: ignored
        outline: pBUr4r4YfIDpbd_1q9VG8DppBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrpiTlO06o9g0palMcn2ZOG7palMeYrSwG8pXGWHOuZOT7pXGWeYrSwT8pBUr8xvZOg7pBUrXKwSwg8pzA6OqtZOs7pzA6eYrSws8pwqNcyjZO57pwqNeYrSw58
