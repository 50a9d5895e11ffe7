# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Vibrate is ticked for the 7:30 PM alarm
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: Vibrate, nextTo: { pattern: 7:30 PM<or>19:30 } }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, vibration off, vibration disabled, vibration unavailable, vibrate off, alarm deleted, not saved ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, unchecked, unsupported ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fpc0a...ZBgMpZGZfEJUsOLpAonOaUEj4JpLdK_H0YfIPpsreHl2CR3Prc0a...ZBggrA11zayUsdTrZw8OaUEj4TrZGZfEJUsOWrLdK3GlUsbarsreHl2CR3aroPFSEzWlHeraw0QVqWlPerjv22n0WlXerr_A7WVWlgerjv2g3cWloerSgoLUtWlweroPFU-WWl4erQoqO1mYfPhr0zRfM-LD4hrwugdCaUsgkeze7I3ng0gnr98lAWiUsgrrlIWlIW-uMupdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
