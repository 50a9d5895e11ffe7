# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: I'm on the Saved homes page
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: visible, target: { label: Saved homes, id: toolbar_title, withoutId: { label: Saved homes, path: RelativeLayout/TextView } } }
          - { is: state, target: { label: Saved Homes }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no internet, offline, isn't responding, page unavailable, can't load, timed out, keeps stopping, under maintenance, access denied ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, settings, unselected ]
        newText: ignored
        outline: eqRjTbcTuMDpH0Vw3k7xgcpQFSzhS7xgfp91f9NJA-gjpXpiVWhZPg2rNVn...fNF8r8Pl...fNS8eqRj...fNg8raXJ...fNt8rCKV...fN68
