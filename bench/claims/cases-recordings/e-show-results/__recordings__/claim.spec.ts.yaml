# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the button reads Show 8,002 results
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { label: "Show 8,002 results", path: View/View/View } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no results ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOX...fNGJp2ji...Dj8JpwHX...GwKOp_oz...GwKSpsCt...GwKWp-L1...GwKapKId...GwKfpBtF...GwKjphxA...GwKnpULn...GwKsp24v...GwKwpOUG...GwK0p597...GwK4p4MY...GwK8pwHXW5eoFqcpwHX...fNiNp7PlEC7zChQpZxGVLAzCxQps65r2_zCdTpebaqs4zCoTpYDSkd0zCyTpQ20o97zCdXpNtQz1GzCtXpaetIi4zCdapPlXDMxzCqapH5M1ZTzCgeppHN__HzCxepxU4PzrzCfhpsihVldzCshpRmvNO-zCekpN4exEkzCukpUozX1uzCfopcN_...QXg8ecN_...oFx8ecN_...fNx8
