# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the messaging app has a badge with 27 unread
        screen: { package: com.miui.home, anchors: [] }
        predicates:
          - { is: number, target: { id: icon_msg, nextTo: { pattern: Messaging<or>Messages }, withoutId: { pattern: <n>, nextTo: { pattern: Messaging<or>Messages } } }, compare: =, value: "27", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no unread, marked as read, all read, badges off, badges disabled, isn't responding, keeps stopping, uninstalled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, cleared, disabled, removed, 0 unread ]
        newText: ignored
        outline: p-YZ...zWgLpgH6...09NHphoj...09MKp-YZ...zWRkp-YZvHKiBRspC9A...HKnhpC9Aayca7ngpC9AvHKiBnjpHct...HK2hpHctayca72gpHctvHKiB2jp3Sc...HKnpp3Scayca7nop3ScvHKiBnsphnF...HK2pphnFayca72ophnFvHKiB2spPMH...HKJxpPMHayca7JwpPMHvHKiBJ0pW0e...HKYxpW0eayca7YwpW0evHKiBY0pCMj...HKnxpCMjayca7nwpCMjvHKiBn0pOt1...HK2xpOt1ayca72wpOt1vHKiB20pE7s...XgY2pBhd...Xga2pBhd...Xgc2pBhd...Xge2pBhd...Xgh2pBhd...Xgj2pBhd...Xgl2pBhd...Xgn2pze_...r2H6p9r5aycLEH6ptliiPdCwL4pJR4...r2T6pJR4aycelT6rHw_...r2g6r0LEaycLEg6etliiPdCwk4pYMR...r2s6pYMRaycels6pXuD...r246pXuDaycel46p6q0gFkKKg_pGftKzwa35_pNVnY6ka3G_
