# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the clock shows 2:32 PM on Friday, December 6
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 2:32 PM<or>02:32 PM<or>14:32 } }
          - { is: visible, target: { pattern: "Fri, Dec 6<words><or>Fri, 6 Dec<words><or>Friday, Dec 6<words><or>Fri, December 6<words><or>Friday, 6 December<words>" } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, wrong date, wrong time, incorrect, invalid date, time not set, date not set, out of sync, inaccurate, time changed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, yesterday, tomorrow, unknown, invalid ]
        newText: ignored
        outline: pg2V4r4YfIDpVRU1q9VG8DeZGZfEJnvSKe99n2wVnvJPpGicO06o9g0pc0acn2ZOG7pc0aeYrSwG8pg2VHOuZOT7pg2VXKwSwT8pNcZ8xvZOg7pNcZeYrSwg8pVY2OqtZOs7pVY2eYrSws8pD1rcyjZO57pD1reYrSw58
