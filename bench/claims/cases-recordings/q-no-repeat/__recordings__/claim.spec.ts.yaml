# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: no repeat day is picked on the open alarm
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: everyState, target: { path: ViewGroup/ViewGroup/CheckBox }, state: off, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, alarm deleted, not saved, repeat enabled, repeat days changed, days unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, every day, weekdays, weekends, repeats, weekly, daily ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fpc0a...ZBgMpZGZfEJUsOLpAonOaUEj4JpLdK_H0YfIPpsreHl2CR3Ppc0a...ZBggpA11zayUsdTpZw8OaUEj4TpZGZfEJUsOWpLdK3GlUsbapsreHl2CR3apoPFSEzWlHepaw0QVqWlPepjv22n0WlXepr_A7WVWlgepjv2g3cWloepSgoLUtWlwepoPFU-WWl4epQoqO1mYfPhp0zRfM-LD4hpwugdCaUsgkpze7I3ng0gnp98lAWiUsgrplIWlIW-uMupdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
