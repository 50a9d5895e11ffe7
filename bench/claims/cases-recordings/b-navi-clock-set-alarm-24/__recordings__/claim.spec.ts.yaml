# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the minute field reads 00
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { label: Minute }, compare: =, value: "0", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, invalid, valid time, out of range, not set, time changed, time reset, reverted, cleared ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, previous, required ]
        newText: ignored
        outline: pW4pw3kTFRppUquN6qqYO2ptli...JFUxpBae...7xexeBJhN6q7xk2ptOPHnHof3xplugGxTxS3upxNyU22xS3zpGkC8A8Q9O8pT9BlAqQ9s9peoXWcwQ959
