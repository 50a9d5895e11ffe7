# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: ten minutes have been entered on the timer
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 00h 10m 00s<or>0h 10m 0s<or>0h 10m 00s<or>00:10:00<or>0:10:00<or>10m 00s<or>10 min<or>10 minutes } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, invalid time, invalid duration, timer reset, timer cleared, time's up, timer deleted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, cleared, remaining, elapsed ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DepBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrpKwIO06o9g0pc0acn2ZOG7pc0aeYrSwG8pg2VHOuZOT7pg2VeYrSwT8pNcZ8xvZOg7pNcZXKwSwg8pVY2OqtZOs7pVY2eYrSws8pD1rcyjZO57pD1reYrSw58
