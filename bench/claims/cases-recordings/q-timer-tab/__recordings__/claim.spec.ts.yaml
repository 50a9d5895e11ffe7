# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Timer tab is open
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: Timer }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, timer unavailable, tab unavailable, timer disabled, page unavailable, redirected ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, unselected, hidden ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DppBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrrc0acn2ZOG7rc0aeYrSwG8rg2VHOuZOT7rg2VeYrSwT8rNcZ8xvZOg7eNcZXKwSwg8rVY2OqtZOs7rVY2eYrSws8rD1rcyjZO57rD1reYrSw58
