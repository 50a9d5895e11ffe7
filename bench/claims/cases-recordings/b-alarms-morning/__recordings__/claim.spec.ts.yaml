# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: all the morning alarms are switched off
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: everyState, target: { pattern: <text> AM alarm, id: onoff, withoutId: { pattern: <text> AM alarm, path: RecyclerView/CardView/ViewGroup/Switch } }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, alarm set for, all alarms on, alarms enabled, alarm turned on, not saved, reverted, isn't responding, no alarms ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, enabled, active, ringing, snoozed, turned on ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fp_8s...ZBgMprBJfEJUsOLpjE6OaUEj4JpHcA_H0YfMPp_8sHl2CR3Ppc0a...ZBgWprBJfEJUsOVpjE6OaUEj4Tp_uPTmaYfQZp_8sHl2CR3Zpc0a...ZBgfprBJfEJUsOepjE6OaUEj4cpDcNTmaYfJip_8sHl2CR3ipc0a...ZBgqpZGZfEJUsOopAonOaUEj4mpLdK_H0YfIspsreHl2CR3spLwKKMF-uLvpc0a...ZBg1pZGZfEJUsO0pAonOaUEj4zpLdK_H0YfI4psreHl2CR34pdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
