# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The 9:00 AM alarm repeats on weekends only
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "Sun, Sat<or>Sat, Sun<or>Weekends", nextTo: { label: 9:00 AM } } }
        cues: [ alarm deleted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, except, weekdays, every day, once ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fp_8s...ZBgJpHcA_H0YfMIp_8sHl2CR3Jpc0a...ZBgPprBJfEJUsOOpjE6OaUEj4Mp_uPTmaYfQSp_8sHl2CR3Src0a...ZBgYrrBJfEJUsOXrjE6OaUEj4WeDcNTmaYfJbr_8sHl2CR3bpc0a...ZBgipZGZfEJUsOhpAonOaUEj4fpLdK_H0YfIlpsreHl2CR3lpc0a...ZBgrpZGZfEJUsOqpAonOaUEj4ppLdK_H0YfIupsreHl2CR3updwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
