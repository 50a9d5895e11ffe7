# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: A date is shown under the current time
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: before, target: { pattern: <n>:<n><words> }, other: { pattern: "<word>, <word> <n><words>" }, side: above }
        cues: [ date unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pg2V4r4YfIDpVRU1q9VG8DeZGZfEJnvSKe99n2wVnvJPpGicO06o9g0pc0acn2ZOG7pc0aeYrSwG8pg2VHOuZOT7pg2VXKwSwT8pNcZ8xvZOg7pNcZeYrSwg8pVY2OqtZOs7pVY2eYrSws8pD1rcyjZO57pD1reYrSw58
