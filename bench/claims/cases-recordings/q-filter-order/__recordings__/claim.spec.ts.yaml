# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Gender is the third entry in the list of filter groups on the left
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: position, target: { path: TabWidget/View, before: { label: Sleeve Length } }, place: 3, pattern: Gender<or>Gender <n>, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no filters, filters unavailable, filter removed, filters reordered ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, moved ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOX...fNGJp2ji...Dj8JpwHX...GwKOp_oz...GwKSesCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpl5E...GwK0p2Ow...GwK4pJAu...GwK8pwHXW5eoFqcpwHX...fNiNp1HQpDgzCfQp7PlEC7zCyQpZxGVLAzCbTps65r2_zCmTpebaqs4zCyTpQ20o97zCdXpNtQz1GzCtXpaetIi4zCdapPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpaeazW9zC4hpRmvNO-zCekpN4exEkzCukpUozX1uzCfopcN_...QXg8pcN_...oFx8pcN_...fNx8
