# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the top suggestion is telugu movies near me
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: position, target: { id: title, withoutId: { path: GridView/LinearLayout/TextView:2 } }, place: 1, pattern: telugu movies near me, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no suggestions, suggestions unavailable, no results, suggestion removed, you're offline ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: pNVnO2sa3gGpnSuRIwQtHGprCRFA-H3gGpuxNGjGVe5GrYxn-JlJbHKeYxnPG3JbYKrfTH1KlTd5Kp8RN-JlJbHOp8RNPG3JbTOpqKb1KlTd5Opm8n-JlJbHSpm8nPG3JbVSpHgh1KlTd5SpE3B-JlJbHVpE3BPG3JbWVpr9f1KlTd5Vp1_1-JlJbHZp1_1PG3JbeZp0dw1KlTd5ZpE3B-JlJbHdpE3BPG3JbWdpr9f1KlTd5dpajt-JlJbHhpajtPG3JbZhpJfL1KlTd5hpZ45-JlJbHkpZ45PG3JbXkpGKF1KlTd5kpuiH-JlJbHopuiHPG3JbVopJW71KlTd5op4mI-JlJbHsp4mIPG3JbdspJ9-1KlTd5spPaN-JlJbHwpPaNPG3JbUwp9DYTIVTdx0p4UJBilTd60p6DJ_E_Lfgg
