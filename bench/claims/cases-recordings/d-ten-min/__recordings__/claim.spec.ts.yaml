# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: ten minutes have been entered for the countdown
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 00h 10m 00s<or>0h 10m 0s<or>00:10:00 } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, invalid time ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DepBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrpKwIO06o9g0pc0acn2ZOG7pc0aeYrSwG8pg2VHOuZOT7pg2VeYrSwT8pNcZ8xvZOg7pNcZXKwSwg8pVY2OqtZOs7pVY2eYrSws8pD1rcyjZO57pD1reYrSw58
