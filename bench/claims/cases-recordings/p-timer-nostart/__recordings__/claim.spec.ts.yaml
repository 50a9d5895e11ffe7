# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the timer keypad is shown without a start button
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: Timer }, state: selected }
          - { is: visible, target: { label: "1" } }
          - { is: visible, target: { label: "0" } }
          - { is: notVisible, target: { pattern: Start<or>Start timer } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, start, start timer, resume, timer running, time's up, timer unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, running, paused, hidden ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DppBfD77YfgLetliDH_o9PVrtlia7Jo9gVrtlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjrtliXLao9PretliC5fo9grra5PiH8o9wrrc0acn2ZOG7rc0aeYrSwG8rg2VHOuZOT7rg2VeYrSwT8rNcZ8xvZOg7eNcZXKwSwg8rVY2OqtZOs7rVY2eYrSws8rD1rcyjZO57rD1reYrSw58
