# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: all the alarms are switched off
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: everyState, target: { id: onoff, withoutId: { path: RecyclerView/CardView/ViewGroup/Switch } }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, alarm set for, next alarm, upcoming alarm, snoozed, ringing, turned on, not saved ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, enabled, active, today, tomorrow, dismiss ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fpc0a...ZBgMprBJfEJUsOLpjE6OaUEj4JpHcA_H0YfMPp_8sHl2CR3Ppc0a...ZBgWprBJfEJUsOVpjE6OaUEj4Tp_uPTmaYfQZp_8sHl2CR3Zpc0a...ZBgfprBJfEJUsOepjE6OaUEj4cpDcNTmaYfJip_8sHl2CR3ipdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
