# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: No error message is shown on the login form
        screen: { package: io.cloudgrey.the_app, anchors: [] }
        predicates:
          - { is: screenLacks, text: error }
          - { is: screenLacks, text: invalid }
          - { is: screenLacks, text: incorrect }
          - { is: screenLacks, text: failed }
          - { is: visible, target: { label: Login, path: FrameLayout/TextView } }
          - { is: visible, target: { label: username } }
        cues: [ error, invalid, incorrect, failed, wrong, required, try again, locked, expired, denied, unable, could not ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, missing, too short ]
        outline: eJzb...CwgOeJJu...XBgSpW6p...XBgWpOnd...9-gapJzb...Pyga
