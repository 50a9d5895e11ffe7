# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the date under the time is Friday, May 16
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: everyLabel, target: { id: date_and_next_alarm, withoutId: { path: RecyclerView/LinearLayout/TextView:2 } }, pattern: Fri<words>May 16<words><or>Friday<words>May 16<words><or>Fri<words>16 May<words><or>Friday<words>16 May<words>, inView: true }
          - { is: before, target: { pattern: <n>:<n><words> }, other: { pattern: Fri<words>May 16<words><or>Friday<words>May 16<words><or>Fri<words>16 May<words><or>Friday<words>16 May<words> }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, wrong date, incorrect date, date is inaccurate, date not set, date unavailable, invalid date, out of sync, date changed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, yesterday, tomorrow, saturday, thursday, incorrect ]
        newText: ignored
        outline: pg2V4r4YfHFpVRU1q9VG9FeZGZfEJnvULeUp-2wVnvJQpGicO06o9g0pc0acn2ZOG7pc0aeYrSwG9pg2VHOuZOT7pg2VXKwSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
