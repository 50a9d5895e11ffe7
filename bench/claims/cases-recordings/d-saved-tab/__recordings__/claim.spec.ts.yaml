# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: We are on the Saved Homes tab
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: visible, target: { label: Saved homes, id: toolbar_title, withoutId: { label: Saved homes, path: RelativeLayout/TextView } } }
          - { is: visible, target: { label: Save your favorite homes } }
        cues: [ page not found, something went wrong, failed to load ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: eqRjTbcTuMDeH0Vw3k7xgcpQFSzhS7xgfp91f9NJA-gjpXpiVWhZPg2pNVn...fNF8p8Pl...fNS8pqRj...fNg8paXJ...fNt8pCKV...fN68
