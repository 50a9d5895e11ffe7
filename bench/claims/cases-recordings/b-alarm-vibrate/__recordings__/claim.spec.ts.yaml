# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the 7:30 PM alarm is on and set to vibrate
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: 7:30 PM alarm }, state: on }
          - { is: state, target: { label: Vibrate, nextTo: { label: 7:30 PM } }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, alarm deleted, no alarms, alarms disabled, alarm turned off, won't ring, will not ring, won't vibrate, will not vibrate, vibration off, vibration disabled, vibration is off, permission denied, not saved ]
        rowCues: [ not, cannot, can't, never, unavailable, was, off, disabled, inactive, no vibration, deleted, cancelled, canceled ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fpc0a...ZBgMpZGZfEJUsOLpAonOaUEj4JpLdK_H0YfIPpsreHl2CR3Prc0a...ZBggrA11zayUsdTrZw8OaUEj4TrZGZfEJUsOWrLdK3GlUsbaesreHl2CR3aroPFSEzWlHeraw0QVqWlPerjv22n0WlXerr_A7WVWlgerjv2g3cWloerSgoLUtWlweroPFU-WWl4erQoqO1mYfPhr0zRfM-LD4hrwugdCaUsgkeze7I3ng0gnr98lAWiUsgrrlIWlIW-uMupdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
