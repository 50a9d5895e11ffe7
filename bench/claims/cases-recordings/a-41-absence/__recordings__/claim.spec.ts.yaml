# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the prompt has no "Ask me later" button
        thisTestOnly: true
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: notVisible, target: { label: Ask me later }, inDialog: true }
          - { is: visible, target: { pattern: <words>Chrome notifications<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, ask me later, ask later, remind me later, maybe later, ask again later, remind me, loading, crashed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, later ]
        newText: ignored
        outline: e4lg...7xgxprBx...7xg3piHNqaegFl8p7uCIMUgF18
