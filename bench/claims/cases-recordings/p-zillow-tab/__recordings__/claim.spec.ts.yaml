# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Saved Homes is the selected tab
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: state, target: { label: Saved Homes }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, tab unavailable, page unavailable, redirected, redirecting, you're offline ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, unselected, hidden ]
        newText: ignored
        outline: pqRjTbcTuMDpH0Vw3k7xgcpQFSzhS7xgfp91f9NJA-gjpXpiVWhZPg2rNVn...fNF8r8Pl...fNS8eqRj...fNg8raXJ...fNt8rCKV...fN68
