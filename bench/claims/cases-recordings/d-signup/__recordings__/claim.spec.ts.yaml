# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: A signed-out user is invited to register
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Create an account<or>Sign up<or>Register } }
        cues: [ signed in as, sign out, log out, account created, registration closed, registration unavailable, something went wrong ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, closed, disabled ]
        outline: pqRjTbcTuMDpH0Vw3k7xgcrQFSzhS7xgfe91f9NJA-gjpXpiVWhZPg2pNVn...fNF8p8Pl...fNS8pqRj...fNg8paXJ...fNt8pCKV...fN68
