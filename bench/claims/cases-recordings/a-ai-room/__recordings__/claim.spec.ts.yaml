# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Artificial Intelligence is in room 302
        screen: { package: com.jayeshmahajan.collegecompanion, anchors: [] }
        predicates:
          - { is: visible, target: { label: Room 302, path: View, near: { label: Artificial Intelligence } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, room changed, room change, moved to, relocated, cancelled, canceled, rescheduled, postponed, new room, venue changed, outdated, offline ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, moved, changed, previously, old, online, tbd ]
        newText: ignored
        outline: pRc7...yzcHpkEG...yzgQpyPa...yzPZpOFI...yz3ZpQzv...yzLfptli...yzZfptli...yzmfpjV8...yz0fp9ht...yzLhpdmL...yzZhpMM3...yzmhp25o...yz0hp2Ky...yzPmpqh_...yzJpplug...yzLrpSdb...yzaqpGG6...yzXrpyby...yzyqpqh_...yzJvrlug...yzLxeGG6...yzXxpIYO...yzfwpqh_...yzJ1pxNy...yzL3pwsN...yzW1pqxS...yzU3pJDz...DjG7pyv0...DjT7pmL0...Djg7pjL0...Djs7p-gQ...Dj57
