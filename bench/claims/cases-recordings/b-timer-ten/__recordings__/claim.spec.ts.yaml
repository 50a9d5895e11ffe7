# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the timer is set to ten seconds
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 00h 00m 10s<or>0h 0m 10s<or>00:00:10<or>0:00:10<or>10s } }
          - { is: state, target: { label: Timer }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, timer reset, timer cleared, timer deleted, timer cancelled, timer canceled, not set, invalid time, too short, time's up ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, cleared, reset, previous ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DepBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrpKwIO06o9g0rc0acn2ZOG7rc0aeYrSwG8rg2VHOuZOT7rg2VeYrSwT8rNcZ8xvZOg7eNcZXKwSwg8rVY2OqtZOs7rVY2eYrSws8rD1rcyjZO57rD1reYrSw58
