# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: attendance is 82%
        screen: { package: com.jayeshmahajan.collegecompanion, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>%, path: View, near: { label: Attendance } }, compare: =, value: "82", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, out of date, outdated, stale, attendance unavailable, no attendance, no data, recalculating, incorrect, sample data, not synced ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, previous, last, target, required, minimum, below, above ]
        newText: ignored
        outline: pRc7...yzcHpkEG...yzgQpyPa...yzPZpOFI...yz3ZeQzv...yzLfrtli...yzZfrtli...yzmfrjV8...yz0fp9ht...yzLhpdmL...yzZhpMM3...yzmhp25o...yz0hp2Ky...yzPmpqh_...yzJpplug...yzLrpSdb...yzaqpGG6...yzXrpyby...yzyqpqh_...yzJvplug...yzLxpGG6...yzXxpIYO...yzfwpqh_...yzJ1pxNy...yzL3pwsN...yzW1pqxS...yzU3pJDz...DjG7pyv0...DjT7pmL0...Djg7pjL0...Djs7p-gQ...Dj57
