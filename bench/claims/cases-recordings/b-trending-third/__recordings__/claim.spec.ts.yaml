# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the third suggestion is "cuet ug exam admit card"
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: position, target: { id: title, withoutId: { path: GridView/LinearLayout/TextView:2 } }, place: 3, pattern: cuet ug exam admit card, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no suggestions, suggestions unavailable, suggestion removed, offline, no internet, isn't responding, suggestions are off ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: pNVnO2sa3gGpnSuRIwQtHGprCRFA-H3dGp6m0VIKYByGpCcsmmhQP5GpEft-JlJbHKpEftPG3JbfKpO4D-JlJbHOpO4DPG3JbbOriAL-JlJbHSeiALPG3JbZSpsmp-JlJbHVpsmpPG3JbcVpZf4-JlJbHZpZf4PG3JbXZplvG-JlJbHdplvGPG3JbZdpdST-JlJbHhpdSTPG3JbghpnIK-JlJbHkpnIKPG3JbdkpCBf-JlJbHopCBfPG3JbYopjbL-JlJbHspjbLPG3Jbesp9DYTIVTdxvp4UJBilTd6vp6DJ_E_Lfgg
