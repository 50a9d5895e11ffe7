# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Gallery sits immediately to the right of Settings
        screen: { package: com.miui.home, anchors: [] }
        predicates:
          - { is: before, target: { label: Settings }, other: { label: Gallery }, side: left, directly: true }
        cues: [ launcher keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: p-YZ...zWgLpgH6...09NHphoj...09MKp-YZ...zWRkp-YZvHKiBRspC9A...HKnhpC9Aayca7ngpC9AvHKiBnjpHct...HK2hpHctayca72gpHctvHKiB2jp3Sc...HKnpp3Scayca7nop3ScvHKiBnsphnF...HK2pphnFayca72ophnFvHKiB2sePMH...HKJxePMHayca7JwePMHvHKiBJ0eW0e...HKYxeW0eayca7YweW0evHKiBY0pCMj...HKnxpCMjayca7nwpCMjvHKiBn0pOt1...HK2xpOt1ayca72wpOt1vHKiB20pE7s...XgY2pBhd...Xga2pBhd...Xgc2pBhd...Xge2pBhd...Xgh2pBhd...Xgj2pBhd...Xgl2pBhd...Xgn2pze_...r2H6p9r5aycLEH6ptliiPdCwL4pJR4...r2T6pJR4aycelT6pHw_...r2g6p0LEaycLEg6ptliiPdCwk4pYMR...r2s6pYMRaycels6pXuD...r246pXuDaycel46p6q0gFkKKg_pGftKzwa35_pNVnY6ka3G_
