# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Onboarding opens on the welcome page
        screen: { package: ca.mimic.apphangar, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Welcome<words> } }
          - { is: visible, target: { pattern: <words>Hangar is installed<words> } }
        cues: [ failed to load, something went wrong, keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pdT9...0HQEpdlx4r4HQTEeT1R...zXOIeBWo...zXgNpqFk...7xWppErI...zXgwpscP...zX21
