# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Uçak modu kapalı
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Uçak modu }, state: off }
        cues: [ uçak modu açik, uçak modu açildi, uçak modu etkin, kapatilamadi ]
        rowCues: [ değil, yok, hayir, asla, kullanilamiyor, açik, etkin ]
        outline: pHoSK-5KHgIpoSF...01EEpTQ-PG3TuRSpgM5BVNTuRUp2avPG3TuUYpAc3BVNTuQapioSPG3TuPepAc3BVNTuQgrIQsPG3nvWlpO1dPG3TuZpp9f9BVNTuNrpGnnPG3TuTvp9f9BVNTuNxpP-FPG3TuO2paLgBVNTuO3pqnAPG3oMM8
