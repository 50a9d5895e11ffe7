# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Chrome is asking for permission to send notifications
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: visible, target: { label: Allow Chrome to send you notifications? } }
        cues: [ permission denied, permission granted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, blocked ]
        newText: ignored
        outline: emoLDyE7xgrpZFLx5gA-gzp241M5oA-g5
