# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: ten search suggestions are listed
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: count, target: { id: title, withoutId: { path: GridView/LinearLayout/TextView:2 } }, compare: =, value: "10", inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no suggestions, suggestions unavailable, suggestions are off, suggestions turned off, no results, you're offline, isn't responding, nothing to show, suggestion removed, suggestions hidden ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: pNVnO2sa3gGpnSuRIwQtHGprCRFA-H3dGp6m0VIKYByGpCcsmmhQP5GpEft-JlJbHKpEftPG3JbfKpO4D-JlJbHOpO4DPG3JbbOpiAL-JlJbHSpiALPG3JbZSpsmp-JlJbHVpsmpPG3JbcVpZf4-JlJbHZpZf4PG3JbXZplvG-JlJbHdplvGPG3JbZdpdST-JlJbHhpdSTPG3JbghpnIK-JlJbHkpnIKPG3JbdkpCBf-JlJbHopCBfPG3JbYopjbL-JlJbHspjbLPG3Jbesp9DYTIVTdxvp4UJBilTd6vp6DJ_E_Lfgg
