# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: '"No thanks" is to the left of Continue'
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: before, target: { label: No thanks }, other: { label: Continue }, side: left }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, aw snap, dialog closed, dismissed, not available ]
        rowCues: [ not, cannot, can't, never, unavailable, was, hidden, removed ]
        newText: ignored
        outline: p4lg...7xgxprBx...7xg2eiHNqaegFk8e7uCIMUgF08
