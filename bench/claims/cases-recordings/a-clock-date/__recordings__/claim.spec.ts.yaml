# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the date under the time is the sixth of December
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "<words>Dec 6<words><or><words>Dec 06<words><or><words>Dec 6th<words><or><words>6 Dec<words><or><words>6 December<words><or>Fri, December 6<or>December 6" } }
          - { is: before, target: { pattern: <n>:<n><words> }, other: { pattern: "<words>Dec 6<words><or><words>Dec 06<words><or><words>Dec 6th<words><or><words>6 Dec<words><or><words>6 December<words><or>Fri, December 6<or>December 6" }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, wrong date, incorrect date, invalid date, date not set, date unavailable, out of sync, inaccurate, date changed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, yesterday, tomorrow, unknown, invalid ]
        newText: ignored
        outline: pg2V4r4YfIDpVRU1q9VG8DeZGZfEJnvSKe99n2wVnvJPpGicO06o9g0pc0acn2ZOG7pc0aeYrSwG8pg2VHOuZOT7pg2VXKwSwT8pNcZ8xvZOg7pNcZeYrSwg8pVY2OqtZOs7pVY2eYrSws8pD1rcyjZO57pD1reYrSw58
