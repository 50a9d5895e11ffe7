# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Log In button is above "I am new here"
        screen: { package: de.vorwerk.homee.homee, anchors: [] }
        predicates:
          - { is: before, target: { label: Log In }, other: { label: I am new here }, side: above }
        cues: [ something went wrong, failed to load, has stopped, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pUT_...oFgHpn8D...oFgiprVs...oFgme_bd...DjgregnM...Djgwpm31...oFX6pANk...oFr6pz_p...oF06pR42...oFg7
