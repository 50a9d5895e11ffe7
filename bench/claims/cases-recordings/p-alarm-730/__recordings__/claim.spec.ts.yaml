# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is a 7:30 PM alarm and it is on
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { pattern: 7:30 PM<words><or>19:30<words> }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, alarm deleted, alarms disabled, alarms are off, will not ring, won't ring, not saved ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, paused, dismissed, skipped, deleted, cancelled, canceled ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fp_8s...ZBgJpHcA_H0YfMIp_8sHl2CR3Jpc0a...ZBgPprBJfEJUsOOpjE6OaUEj4Mp_uPTmaYfQSp_8sHl2CR3Spc0a...ZBgYprBJfEJUsOXpjE6OaUEj4WpDcNTmaYfJbp_8sHl2CR3bpc0a...ZBgipZGZfEJUsOhpAonOaUEj4fpLdK_H0YfIlpsreHl2CR3lrc0a...ZBgrrZGZfEJUsOqrAonOaUEj4prLdK_H0YfIuesreHl2CR3updwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
