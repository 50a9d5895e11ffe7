# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The filter sheet’s button offers more than 400 results
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <word> <value> results, path: View/View/View/View }, compare: ">", value: "400", decimal: . }
          - { is: visible, target: { pattern: Filters<words> } }
        cues: [ no results, something went wrong ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, fewer, under ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Feczh...fNIJr2ji...Dj8JpwHX...GwKOp_oz...GwKSprPG...GwKWpKId...GwKap-L1...GwKfphxA...GwKjpl5E...GwKnpB54...GwKsp24v...GwKwp2Ow...GwK0pJAu...GwK4pBtF...GwK8pwHXW5eoFqcpwHX...fNiNp1HQpDgzCgQps65r2_zCxQpZxGVLAzCbTpebaqs4zClTpQ20o97zCvTpNtQz1GzCiXpaetIi4zCzXpPlXDMxzCeapH5M1ZTzCuappHN__HzCgepxU4PzrzCxepsihVldzCdhpaeazW9zCohpRmvNO-zC0hpN4exEkzCelpUozX1uzCulpX4YGAyzCeorIff...oFP8rIff...oFL8rIff...fNK8rcN_...oFt8ecN_...oFy8ecN_...fNy8
