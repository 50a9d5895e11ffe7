# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the login form shows no error message
        screen: { package: io.cloudgrey.the_app, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Login<or>Log in<or>Sign in, path: FrameLayout/TextView }, twins: 2 }
          - { is: screenLacks, text: error }
          - { is: screenLacks, text: invalid }
          - { is: screenLacks, text: incorrect }
          - { is: screenLacks, text: failed }
          - { is: screenLacks, text: wrong }
          - { is: screenLacks, text: required }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, invalid, incorrect, wrong, required, locked, denied, unauthorized, too many attempts, does not match, must be, too short, timed out, unknown user, problem, suspended ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, missing ]
        outline: eJzb...CwgOpJJu...XBgSpW6p...XBgWpOnd...9-gapJzb...Pyga
