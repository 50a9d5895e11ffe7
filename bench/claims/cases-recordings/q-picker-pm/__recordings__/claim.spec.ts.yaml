# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: PM is selected, not AM
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: PM }, state: on }
          - { is: state, target: { label: AM }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, invalid time, enter a valid time, am selected, switched to am, 24-hour, isn't responding, keeps stopping, time reset, not selected, not saved ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, unselected, disabled, unchecked ]
        newText: ignored
        outline: pW4pw3kTFRppUquN6qqYO2ptli...JFUxpBae...7xexpBJhN6q7xk2ptOPHnHof3xelugGxTxS3uexNyU22xS3zpGkC8A8Q9O8pT9BlAqQ9s9peoXWcwQ959
