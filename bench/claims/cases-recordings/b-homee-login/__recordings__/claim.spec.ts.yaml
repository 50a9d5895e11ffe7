# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Log In is above the button for new users
        screen: { package: de.vorwerk.homee.homee, anchors: [] }
        predicates:
          - { is: before, target: { label: Log In }, other: { pattern: I am new<words><or>I'm new<words><or>New here<words><or>New user<words> }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, offline, no internet, unavailable, maintenance, update required, login disabled, registration closed, timed out ]
        rowCues: [ not, no, cannot, can't, never, was, disabled, closed ]
        newText: ignored
        outline: pUT_...oFgHpn8D...oFgiprVs...oFgme_bd...DjgregnM...Djgwpm31...oFX6pANk...oFr6pz_p...oF06pR42...oFg7
