# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Cotton is among the suggested filters
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { label: Cotton } }
          - { is: state, target: { label: Suggested Filters }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, no filters, no suggested filters, no suggestions, filters unavailable, filter removed, no longer available, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, non, without, exclude, removed, free ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOX...fNGJp2ji...Dj8JewHX...GwKOp_oz...GwKSpsCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpOUG...GwK0p597...GwK4p4MY...GwK8pwHXW5eoFqcpwHX...fNiNp7PlEC7zChQpZxGVLAzCxQps65r2_zCdTpebaqs4zCoTpYDSkd0zCyTpQ20o97zCdXpNtQz1GzCtXeaetIi4zCdarPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpRmvNO-zCekpN4exEkzCukpUozX1uzCfopcN_...QXg8pcN_...oFx8pcN_...fNx8
