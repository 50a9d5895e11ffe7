# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: next alarm is Friday at 5:30 PM
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words> A Fri 5:30 PM<or><words> A Friday 5:30 PM } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no alarms, alarm dismissed, alarm cancelled, alarm canceled, alarm deleted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, dismissed, skipped, snoozed ]
        outline: pg2V4r4YfHFpVRU1q9VG9FrZGZfEJnvRLe-922wVnvSQpGicO06o9g0pc0acn2ZOG7pc0aeYrSwG9pg2VHOuZOT7pg2VXKwSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
