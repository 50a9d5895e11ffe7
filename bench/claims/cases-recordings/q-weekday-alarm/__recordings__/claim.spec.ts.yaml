# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the 8:30 alarm repeats Monday to Friday and on no other day
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "Mon, Tue, Wed, Thu, Fri<or>Monday to Friday<or>Mon to Fri<or>Mon-Fri<or>Mon - Fri<or>Monday-Friday<or>Weekdays", nextTo: { pattern: 8:30 <word><or>8:30<or>08:30 } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, alarm deleted, not saved, repeat removed, repeat days changed, alarms unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, sat, sun, saturday, sunday, weekends, every day, daily, once, except ]
        newText: ignored
        outline: pc0a4r4YfIFpVRU1q9VG9Fp_8s...ZBgMprBJfEJUsOLpjE6OaUEj4JpHcA_H0YfMPp_8sHl2CR3Prc0a...ZBgWrrBJfEJUsOVrjE6OaUEj4Te_uPTmaYfQZr_8sHl2CR3Zpc0a...ZBgfprBJfEJUsOepjE6OaUEj4cpDcNTmaYfJip_8sHl2CR3ipc0a...ZBgqpZGZfEJUsOopAonOaUEj4mpLdK_H0YfIspsreHl2CR3spLwKKMF-uLvpc0a...ZBg1pZGZfEJUsO0pAonOaUEj4zpLdK_H0YfI4psreHl2CR34pdwHO06o9g0pc0acn2ZOG7pc0aXKwSwG9pg2VHOuZOT7pg2VeYrSwT9pNcZ8xvZOg7pNcZeYrSwg9pVY2OqtZOs7pVY2eYrSws9pD1rcyjZO57pD1reYrSw59
