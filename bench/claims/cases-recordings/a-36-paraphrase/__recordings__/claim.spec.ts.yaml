# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: YouTube is asking for microphone access
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>YouTube to<words>record audio<words><or><words>YouTube to<words>microphone<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, permission denied, permission granted, already allowed, already granted, request cancelled, request canceled, no longer needs, blocked by, no microphone ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, denied, granted, allowed, blocked, stop ]
        newText: ignored
        outline: e9KJDyE7xgnpGt3Dc5A-gtpYWj6WZA-gzp241M5oA-g5
