# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: no repeat day is ticked for the 5:30 PM alarm
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { label: Collapse 5:30 PM alarm } }
          - { is: everyState, target: { path: ViewGroup/ViewGroup/CheckBox }, state: off, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, alarm deleted, alarm removed, now repeats, will repeat, repeat days updated, repeat turned on, keeps stopping ]
        rowCues: [ no, cannot, can't, never, unavailable, was, repeats, every day, daily, weekly, weekdays, weekends, ticked, checked ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fpc0a...ZBgMprBJfEJUsOLpjE6OaUEj4JpDcNTmaYfJPp_8sHl2CR3Prc0a...ZBggrA11zayUsdTeZw8OaUEj4TrZGZfEJUsOWrLdK3GlUsbarsreHl2CR3aroPFSEzWlHeraw0QVqWlPerjv22n0WlXerr_A7WVWlgerjv2g3cWloerSgoLUtWlweroPFU-WWl4erQoqO1mYfPhr0zRfM-LD4hrwugdCaUsgkrze7I3ng0gnr98lAWiUsgrrlIWlIW-uMupdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
