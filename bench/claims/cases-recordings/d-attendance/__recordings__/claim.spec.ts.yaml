# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Attendance is at 82%
        screen: { package: com.jayeshmahajan.collegecompanion, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <n>%, path: View, near: { label: Attendance } }, compare: =, value: "82", decimal: . }
        cues: [ attendance unavailable, failed to load, something went wrong, session expired, out of date ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, target, required ]
        outline: pRc7...yzcHpkEG...yzgQpyPa...yzPZpOFI...yz3ZeQzv...yzLfrtli...yzZfrtli...yzmfrjV8...yz0fp9ht...yzLhpdmL...yzZhpMM3...yzmhp25o...yz0hp2Ky...yzPmpqh_...yzJpplug...yzLrpSdb...yzaqpGG6...yzXrpyby...yzyqpqh_...yzJvplug...yzLxpGG6...yzXxpIYO...yzfwpqh_...yzJ1pxNy...yzL3pwsN...yzW1pqxS...yzU3pJDz...DjG7pyv0...DjT7pmL0...Djg7pjL0...Djs7p-gQ...Dj57
