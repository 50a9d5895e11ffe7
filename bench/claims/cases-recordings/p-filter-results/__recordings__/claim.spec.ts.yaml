# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the filter sheet offers to show more than 500 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: Show <value> results<or>See <value> results<or>View <value> results<or><value> results }, compare: ">", value: "500", decimal: . }
          - { is: visible, target: { pattern: Filters<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no results, no matches, no matching, 0 results, results unavailable, filters unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, fewer than, less than, under, up to ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Feczh...fNIJr2ji...Dj8JpwHX...GwKOp_oz...GwKSprPG...GwKWpKId...GwKap-L1...GwKfphxA...GwKjpl5E...GwKnpB54...GwKsp24v...GwKwpVxE...GwK0pJAu...GwK4pBtF...GwK8pwHXW5eoFqdpwHX...fNiNp7PlEC7zCjQps65r2_zCeTpZxGVLAzCrTpebaqs4zC0TpYDSkd0zCbXpQ20o97zCmXpNtQz1GzCiapaetIi4zCzapPlXDMxzCeepH5M1ZTzCueppHN__HzCghpxU4PzrzCxhpsihVldzCdkpRmvNO-zCqkpN4exEkzCeopUozX1uzCuopX4YGAyzCesrIff...oFP8rIff...oFL8rIff...fNK8rcN_...oFt8ecN_...oFy8ecN_...fNy8
