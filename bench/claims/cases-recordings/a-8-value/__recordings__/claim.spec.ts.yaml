# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the button offers to show 8,002 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <word> <value> results, path: View/View/View }, compare: =, value: "8002", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, no results, 0 results, no matches, updating results, loading, results changed, out of date, unavailable ]
        rowCues: [ not, no, cannot, can't, never, was, hide, over, more than, previous ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOX...fNGJp2ji...Dj8JpwHX...GwKOp_oz...GwKSpsCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpOUG...GwK0p597...GwK4p4MY...GwK8pwHXW5eoFqcpwHX...fNiNp7PlEC7zChQpZxGVLAzCxQps65r2_zCdTpebaqs4zCoTpYDSkd0zCyTpQ20o97zCdXpNtQz1GzCtXpaetIi4zCdapPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpRmvNO-zCekpN4exEkzCukpUozX1uzCfopcN_...QXg8ecN_...oFx8ecN_...fNx8
