# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the filter sheet offers to show more than 1,000 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Filters<or>Filter } }
          - { is: number, target: { pattern: Show <value> results<or>See <value> results<or>View <value> results }, compare: ">", value: "1000", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no results, no matches, no products, results unavailable, no internet, offline, timed out, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, fewer than, less than, up to, under, hide ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FenOX...fNGJr2ji...Dj8JpwHX...GwKOp_oz...GwKSpsCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpOUG...GwK0p597...GwK4p4MY...GwK8pwHXW5eoFqcpwHX...fNiNp7PlEC7zCjQpZxGVLAzCzQps65r2_zCdTpebaqs4zCoTpYDSkd0zCyTpQ20o97zCdXpNtQz1GzCtXpaetIi4zCdapPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpRmvNO-zCekpN4exEkzCukpUozX1uzCforIff...oFO8rIff...oFL8rIff...fNK8rcN_...oFs8ecN_...oFx8ecN_...fNx8
