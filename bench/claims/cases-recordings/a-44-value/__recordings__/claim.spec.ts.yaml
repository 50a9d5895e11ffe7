# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the hour field reads 01
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { label: Hour }, compare: =, value: "1", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, invalid, valid time, out of range, not set, time changed, time reset, reverted, cleared ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, previous, required ]
        newText: ignored
        outline: pW4pw3kTFRpeUquN6q7xO2pBae...7xexpBJhN6qqYk2ptli...JFoxptOPHnHof3xplugGxTxS3upxNyU22xS3zpGkC8A8Q9O8pT9BlAqQ9s9peoXWcwQ959
