# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the 5:30 PM alarm is switched on
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: 5:30 PM alarm }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, alarm deleted, alarm removed, no alarms, alarms disabled, alarms are off, alarm turned off, won't ring, will not ring, permission denied, not saved ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, inactive, deleted, cancelled, canceled ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fp_8s...ZBgJpHcA_H0YfMIp_8sHl2CR3Jpc0a...ZBgPprBJfEJUsOOpjE6OaUEj4Mp_uPTmaYfQSp_8sHl2CR3Spc0a...ZBgYprBJfEJUsOXpjE6OaUEj4WpDcNTmaYfJbp_8sHl2CR3brc0a...ZBgirZGZfEJUsOhrAonOaUEj4frLdK_H0YfIlesreHl2CR3lpc0a...ZBgrpZGZfEJUsOqpAonOaUEj4ppLdK_H0YfIupsreHl2CR3updwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
