# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Power saving is off while thermal-aware inference is on
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: state, target: { pattern: Power saving<or>Power saving mode }, state: off }
          - { is: state, target: { label: Thermal-aware inference }, state: on }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, could not save, settings reset ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, overridden, unsupported ]
        newText: ignored
        outline: phae...LxJJp6cu...LxHMp8Fl...LxRNp4n3...LxHRp_L2...LxZUpg_q...cEMWpiVT...cEJdp2Ml...t45dpI9E...cEKhpw5u...LxXnpcCH...LxJqr7vm...LxMtr1Go...LxVurQ6S...LxOyrWxJ...LxU0pyXO...LxN3pHq_...LxT5pPXP...LxN9pYbu...oFEFpPMH...fNNF
