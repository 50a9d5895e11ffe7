# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: no world clock cities are listed
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: Clock }, state: selected }
          - { is: count, target: { id: digital_clock, withoutId: { path: RecyclerView/LinearLayout/TextView:1 } }, compare: =, value: "1" }
        cues: [ city added, failed to load, something went wrong, hours ahead, hours behind ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: doubted
        outline: pg2V4r4YfHFpVRU1q9VG9FpZGZfEJnvULpUp-2wVnvJQpGicO06o9g0rc0acn2ZOG7rc0aeYrSwG9rg2VHOuZOT7eg2VXKwSwT9rNcZ8xvZOg7rNcZeYrSwg9rVY2OqtZOs7rVY2eYrSws9rD1rcyjZO57rD1reYrSw59
