# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: घड़ी वाला टैब खुला है
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: घड़ी }, state: selected }
          - { is: visible, target: { label: शहर जोड़ें } }
        cues: [ कोई गड़बड़ी हुई, ऐप बंद हो गया ]
        rowCues: [ नहीं, अनुपलब्ध, था, बंद ]
        newText: ignored
        outline: pTDd4r4YfHFpEga1q9VG9FpZGZfEJnvULpqRw2wVnvJQeZwkO06o9g0rzUecn2ZOG7rzUeeYrSwG9rTDdHOuZOT7eTDdXKwSwT9r7-H8xvZOg7r7-HeYrSwg9rS4WOqtZOs7rS4WeYrSws9rR0LcyjZO57rR0LeYrSw59
