# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the bottom bar has five tabs
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: count, target: { path: ViewGroup/FrameLayout }, compare: =, value: "5", inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, crashed, tab removed, tab added, tab hidden, more tabs, unavailable, loading ]
        rowCues: [ not, no, cannot, can't, never, was, hidden, removed ]
        newText: ignored
        outline: pNcZ4r4YfIDpVRU1q9VG8DppBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrpc0acn2ZOG7pc0aeYrSwG8pg2VHOuZOT7pg2VeYrSwT8pNcZ8xvZOg7pNcZXKwSwg8pVY2OqtZOs7pVY2eYrSws8pD1rcyjZO57pD1reYrSw58
