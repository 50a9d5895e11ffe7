# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: no duration has been entered for the timer
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 00h 00m 00s<or>0h 0m 0s<or>00:00:00 } }
          - { is: state, target: { label: Timer }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, timer running, timer started, timer set, remaining, time's up, paused, resume, time left ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, left, running, elapsed ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DepBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrrc0acn2ZOG7rc0aeYrSwG8rg2VHOuZOT7rg2VeYrSwT8rNcZ8xvZOg7eNcZXKwSwg8rVY2OqtZOs7rVY2eYrSws8rD1rcyjZO57rD1reYrSw58
