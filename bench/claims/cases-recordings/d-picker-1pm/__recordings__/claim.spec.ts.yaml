# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The picker is set to one in the afternoon, on the hour
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { label: Hour }, compare: =, value: "1", decimal: . }
          - { is: number, target: { pattern: <n>, nextTo: { label: Minute } }, compare: =, value: "0", decimal: ., through: [ KM3 ] }
          - { is: state, target: { label: PM }, state: on }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, invalid time, enter a valid time ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid ]
        newText: ignored
        outline: pW4pw3kTFRqeUquN6q7xO3pBae...7xexrBJhN6qqYk3etli...JFoxptOPHnHof3xplugGxTxS3vexNyU22xS30pGkC8A8Q9O9pT9BlAqQ9s9peoXWcwQ959
