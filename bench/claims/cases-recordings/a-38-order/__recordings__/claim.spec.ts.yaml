# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Log In is above "I am new here"
        screen: { package: de.vorwerk.homee.homee, anchors: [] }
        predicates:
          - { is: before, target: { label: Log In }, other: { label: I am new here }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, crashed, unavailable, maintenance, already logged in, logged in as, registration closed, loading ]
        rowCues: [ not, no, cannot, can't, never, was, hidden, removed, moved ]
        newText: ignored
        outline: pUT_...oFgHpn8D...oFgiprVs...oFgme_bd...DjgregnM...Djgwpm31...oFX6pANk...oFr6pz_p...oF06pR42...oFg7
