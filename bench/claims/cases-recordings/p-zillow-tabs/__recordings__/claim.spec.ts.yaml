# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the bottom bar has five tabs
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: count, target: { path: View/View/TextView }, compare: =, value: "5", inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, tab removed, tab hidden, tabs hidden, navigation unavailable, more tabs ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, hidden, removed ]
        newText: ignored
        outline: pqRjTbcTuMDpH0Vw3k7xgcpQFSzhS7xgfp91f9NJA-gjpXpiVWhZPg2pNVn...fNF8p8Pl...fNS8pqRj...fNg8paXJ...fNt8pCKV...fN68
