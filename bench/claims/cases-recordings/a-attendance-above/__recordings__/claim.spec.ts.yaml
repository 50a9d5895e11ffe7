# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: attendance is above 75%
        screen: { package: com.jayeshmahajan.collegecompanion, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>%, path: View, near: { label: Attendance } }, compare: ">", value: "75", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, low attendance, attendance shortage, below 75%, below minimum, no attendance, attendance unavailable, no data, out of date, outdated, not synced, recalculating ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, below, under, low, shortage, target, required, previous, unknown ]
        newText: ignored
        outline: pRc7...yzcHpkEG...yzgQpyPa...yzPZpOFI...yz3ZeQzv...yzLfrtli...yzZfrtli...yzmfrjV8...yz0fp9ht...yzLhpdmL...yzZhpMM3...yzmhp25o...yz0hp2Ky...yzPmpqh_...yzJpplug...yzLrpSdb...yzaqpGG6...yzXrpyby...yzyqpqh_...yzJvplug...yzLxpGG6...yzXxpIYO...yzfwpqh_...yzJ1pxNy...yzL3pwsN...yzW1pqxS...yzU3pJDz...DjG7pyv0...DjT7pmL0...Djg7pjL0...Djs7p-gQ...Dj57
