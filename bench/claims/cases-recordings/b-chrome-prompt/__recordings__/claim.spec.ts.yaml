# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the notifications prompt has a button to turn it down
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>notifications<words> } }
          - { is: visible, target: { pattern: "No thanks<or>No, thanks<or>Not now<or>Don't allow<or>Decline" } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, notifications are required, must allow, must enable, mandatory, cannot be declined, can't be turned off, already enabled, managed by ]
        rowCues: [ not, cannot, can't, never, unavailable, was, disabled, required ]
        newText: ignored
        outline: e4lg...7xgxprBx...7xg2eiHNqaegFk8r7uCIMUgF08
