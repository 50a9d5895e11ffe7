# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Colors comes before Sizes in the filter categories
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: before, target: { label: Colors }, other: { label: Sizes } }
        cues: [ filters unavailable, failed to load ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOX...fNGJp2ji...Dj8JpwHX...GwKOp_oz...GwKSpsCt...GwKWe-L1...GwKapKId...GwKfeBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpOUG...GwK0p597...GwK4p4MY...GwK8pwHXW5eoFqcpwHX...fNiNp7PlEC7zChQpZxGVLAzCxQps65r2_zCdTpebaqs4zCoTpYDSkd0zCyTpQ20o97zCdXpNtQz1GzCtXpaetIi4zCdapPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpRmvNO-zCekpN4exEkzCukpUozX1uzCfopcN_...QXg8pcN_...oFx8pcN_...fNx8
