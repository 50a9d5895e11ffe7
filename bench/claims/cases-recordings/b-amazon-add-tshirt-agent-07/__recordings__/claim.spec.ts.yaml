# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the filter button offers to show 531 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <word> <value> results, path: View/View/View/View }, compare: =, value: "531", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no results, no matches, 0 results, no products, results unavailable, filters unavailable, out of date, can't load, isn't responding, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, hide, disabled, over, loading ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fpczh...fNIJp2ji...Dj8JpwHX...GwKOp_oz...GwKSprPG...GwKWpKId...GwKap-L1...GwKfphxA...GwKjpl5E...GwKnpB54...GwKsp24v...GwKwpVxE...GwK0pJAu...GwK4pBtF...GwK8pwHXW5eoFqdpwHX...fNiNp7PlEC7zCjQps65r2_zCeTpZxGVLAzCrTpebaqs4zC0TpYDSkd0zCbXpQ20o97zCmXpNtQz1GzCiapaetIi4zCzapPlXDMxzCeepH5M1ZTzCueppHN__HzCghpxU4PzrzCxhpsihVldzCdkpRmvNO-zCqkpN4exEkzCeopUozX1uzCuopX4YGAyzCesrIff...oFP8rIff...oFL8rIff...fNK8rcN_...oFt8ecN_...oFy8ecN_...fNy8
