# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: power saving is disabled
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: state, target: { pattern: Power saving<words> }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, power saving is on, power saving enabled, power saving is enabled, power saving mode is on, power saving mode enabled, power saving active, battery saver is on, overridden, forced on, not saved, reverted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, enabled, active, turned on, always on, forced, activated ]
        newText: ignored
        outline: phae...LxJJp6cu...LxHMp8Fl...LxRNp4n3...LxHRp_L2...LxZUpg_q...cEMWpiVT...cEJdp2Ml...t45dpI9E...cEKhpw5u...LxXnpcCH...LxJqr7vm...LxMtr1Go...LxVupQ6S...LxOypWxJ...LxU0pyXO...LxN3pHq_...LxT5pPXP...LxN9pYbu...oFEFpPMH...fNNF
