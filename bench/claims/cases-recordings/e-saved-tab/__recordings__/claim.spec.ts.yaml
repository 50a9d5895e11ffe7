# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Saved Homes is the active tab in the bottom bar
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: visible, target: { label: Saved homes, id: toolbar_title, withoutId: { label: Saved homes, path: RelativeLayout/TextView } } }
          - { is: visible, target: { label: Saved Homes, path: View/TextView } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: eqRjTbcTuMDpH0Vw3k7xgcpQFSzhS7xgfp91f9NJA-gjpXpiVWhZPg2rNVn...fNF8r8Pl...fNS8eqRj...fNg8raXJ...fNt8rCKV...fN68
