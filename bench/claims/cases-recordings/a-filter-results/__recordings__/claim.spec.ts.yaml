# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The filter panel offers to show 1,022 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Filters<or>Filter } }
          - { is: visible, target: { pattern: "<word> 1,022 results<or><word> 1022 results", path: View/View/View/View }, twins: 1 }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, no results, no matches, no matching, 0 results, no products, results unavailable, filters unavailable, timed out, out of date ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, hide, over, about, disabled ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FenOX...fNGJr2ji...Dj8JpwHX...GwKOp_oz...GwKSpsCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpl5E...GwK0p2Ow...GwK4pJAu...GwK8pwHXW5eoFqapwHX...fNiNp1HQpDgzCgQpZxGVLAzCuQps65r2_zCdTpebaqs4zCoTpQ20o97zCzTpNtQz1GzCiXpaetIi4zCzXpPlXDMxzCeapH5M1ZTzCuappHN__HzCgepxU4PzrzCxepsihVldzCdhpaeazW9zCohpRmvNO-zC0hpN4exEkzCelpUozX1uzCulrIff...oFO8rIff...oFL8rIff...fNK8rcN_...oFs8ecN_...oFx8ecN_...fNx8
