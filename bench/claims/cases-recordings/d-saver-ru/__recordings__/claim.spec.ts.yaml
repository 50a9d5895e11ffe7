# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Экономия трафика отключена
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Отключено<or>Отключена<or>Выкл., nextTo: { label: Экономия трафика } } }
        cues: [ экономия трафика включена, не удалось отключить ]
        rowCues: [ не, нет, нельзя, никогда, недоступно, было, включено, включена ]
        outline: pMJ0K-5KHgIpoxO...01EEpJwLPG3TuRSpgM5BVNTuRUpfS5PG3TuUYpAc3BVNTuQapzmQPG3TuPepAc3BVNTuQgpeGGPG3nvWlpiPoPG3TuZppaWkBVNTuNrrZzxPG3TuTveaWkBVNTuNxpP-FPG3TuO2pztBBVNTuO3pYicPG3oMM8
