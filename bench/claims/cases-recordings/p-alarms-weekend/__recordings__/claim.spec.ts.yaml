# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the nine o'clock alarm repeats on weekends only
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "Sun, Sat<or>Sat, Sun<or>Saturday, Sunday<or>Sat and Sun<or>Sat & Sun<or>Saturday and Sunday<or>Weekends", nextTo: { pattern: 9:00 AM<or>09:00 AM<or>9:00<or>09:00 } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, alarm deleted, not saved, repeat removed, repeat days changed, alarms unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, weekdays, every day, daily, once, except, mon, tue, wed, thu, fri ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fpc0a...ZBgMprBJfEJUsOLpjE6OaUEj4JpHcA_H0YfMPp_8sHl2CR3Ppc0a...ZBgWprBJfEJUsOVpjE6OaUEj4Tp_uPTmaYfQZp_8sHl2CR3Zrc0a...ZBgfrrBJfEJUsOerjE6OaUEj4ceDcNTmaYfJir_8sHl2CR3ipdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
