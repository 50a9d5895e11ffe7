# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the model name is gpt-4o-mini
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: shows, target: { label: Model name }, text: gpt-4o-mini }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, invalid model, unknown model, unsupported model, model changed, not saved, reset to default ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, unknown, unsupported, example, previous ]
        newText: ignored
        outline: phae...LxJJp6cu...LxHMp8Fl...LxRNp4n3...LxHRp_L2...LxZUpg_q...cEMWpiVT...cEJdp2Ml...t45deI9E...cEKhpw5u...LxXnpcCH...LxJqp7vm...LxMtp1Go...LxVupQ6S...LxOypWxJ...LxU0pyXO...LxN3pHq_...LxT5pPXP...LxN9pYbu...oFEFpPMH...fNNF
