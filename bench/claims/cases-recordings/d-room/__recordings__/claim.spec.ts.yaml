# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: In today’s schedule, Artificial Intelligence is in Room 302
        screen: { package: com.jayeshmahajan.collegecompanion, anchors: [] }
        predicates:
          - { is: visible, target: { label: Room 302, path: View, near: { label: Artificial Intelligence } } }
          - { is: under, target: { label: Artificial Intelligence }, heading: { label: Today's Schedule } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no classes today, classes cancelled, classes canceled, schedule unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, cancelled, canceled, moved, relocated, online, postponed ]
        outline: pRc7...yzcHpkEG...yzgQpyPa...yzPZpOFI...yz3ZpQzv...yzLfptli...yzZfptli...yzmfpjV8...yz0fp9ht...yzLhpdmL...yzZhpMM3...yzmhp25o...yz0he2Ky...yzPmpqh_...yzJpplug...yzLrpSdb...yzaqpGG6...yzXrpyby...yzyqrqh_...yzJvrlug...yzLxeGG6...yzXxeIYO...yzfwpqh_...yzJ1pxNy...yzL3pwsN...yzW1pqxS...yzU3pJDz...DjG7pyv0...DjT7pmL0...Djg7pjL0...Djs7p-gQ...Dj57
