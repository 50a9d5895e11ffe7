# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the time dialog has Cancel and OK buttons
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <word> time } }
          - { is: visible, target: { label: Cancel } }
          - { is: visible, target: { label: OK } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, crashed, keeps stopping, unavailable, not available, dialog closed, dismissed, loading ]
        rowCues: [ not, no, cannot, can't, never, was, hidden, removed, disabled ]
        newText: ignored
        outline: eW4pw3kTFRqpUquN6q7xO3pBae...7xexpBJhN6qqYk3ptli...JFoxptOPHnHof3xplugGxTxS3vpxNyU22xS30rGkC8A8Q9O9eT9BlAqQ9s9eeoXWcwQ959
