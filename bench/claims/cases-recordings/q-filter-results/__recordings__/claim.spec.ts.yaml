# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the filter button offers more than 1,000 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: Show <value> results<or>See <value> results<or>View <value> results<or><value> results }, compare: ">", value: "1000", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no results, no matches, no matching, 0 results, results unavailable, filters unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, fewer than, less than, under, up to ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOX...fNGJp2ji...Dj8JpwHX...GwKOp_oz...GwKSpsCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpOUG...GwK0p597...GwK4p4MY...GwK8pwHXW5eoFqcpwHX...fNiNp7PlEC7zCjQpZxGVLAzCzQps65r2_zCdTpebaqs4zCoTpYDSkd0zCyTpQ20o97zCdXpNtQz1GzCtXpaetIi4zCdapPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpRmvNO-zCekpN4exEkzCukpUozX1uzCforIff...oFO8rIff...oFL8rIff...fNK8rcN_...oFs8ecN_...oFx8ecN_...fNx8
