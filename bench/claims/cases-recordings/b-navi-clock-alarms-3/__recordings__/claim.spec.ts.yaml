# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the 5:30 PM alarm is on
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { pattern: 5:30 PM alarm<or>05:30 PM alarm<or>17:30 alarm }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, alarm deleted, alarm off, alarm disabled, turned off, alarm cancelled, alarm canceled, won't ring, will not ring, alarms are blocked ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, paused, dismissed, skipped, deleted, inactive ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Frc0a...ZBgMrZGZfEJUsOLrAonOaUEj4JrLdK_H0YfIPesreHl2CR3Ppc0a...ZBggpA11zayUsdTpZw8OaUEj4TpZGZfEJUsOWpLdK3GlUsbapsreHl2CR3apoPFSEzWlHepaw0QVqWlPepjv22n0WlXepr_A7WVWlgepjv2g3cWloepSgoLUtWlwepoPFU-WWl4epQoqO1mYfPhp0zRfM-LD4hpwugdCaUsgkpze7I3ng0gnp98lAWiUsgrplIWlIW-uMupdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
