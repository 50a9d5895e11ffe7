# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the 7:30 PM alarm is switched on
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: 7:30 PM alarm }, state: on }
        cues: [ alarm deleted, alarms disabled, could not set alarm, something went wrong ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, paused, dismissed ]
        outline: pc0a4r4YfIFpVRU1q9VG9Fp_8s...ZBgJpHcA_H0YfMIp_8sHl2CR3Jpc0a...ZBgPprBJfEJUsOOpjE6OaUEj4Mp_uPTmaYfQSp_8sHl2CR3Spc0a...ZBgYprBJfEJUsOXpjE6OaUEj4WpDcNTmaYfJbp_8sHl2CR3bpc0a...ZBgipZGZfEJUsOhpAonOaUEj4fpLdK_H0YfIlpsreHl2CR3lrc0a...ZBgrrZGZfEJUsOqrAonOaUEj4prLdK_H0YfIuesreHl2CR3updwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
