# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the search box says "telugu movie" and one of the suggestions mentions Netflix
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: shows, target: { id: input, withoutId: { label: Search web and more, role: input } }, text: telugu movie }
          - { is: visible, target: { pattern: <words>netflix<words>, id: title, withoutId: { pattern: <words>netflix<words>, path: TextView } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no suggestions, suggestions unavailable, suggestion removed, offline, no internet, isn't responding, suggestions are off, search cleared ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: rNVnO2sa3gGrnSuRIwQtHGerCRFA-H3gGruxNGjGVe5GpYxn-JlJbHKpYxnPG3JbYKpfTH1KlTd5Kp8RN-JlJbHOp8RNPG3JbTOpqKb1KlTd5Opm8n-JlJbHSpm8nPG3JbVSpHgh1KlTd5SpE3B-JlJbHVpE3BPG3JbWVpr9f1KlTd5Vp1_1-JlJbHZp1_1PG3JbeZp0dw1KlTd5ZpE3B-JlJbHdpE3BPG3JbWdpr9f1KlTd5drajt-JlJbHheajtPG3JbZhrJfL1KlTd5hpZ45-JlJbHkpZ45PG3JbXkpGKF1KlTd5kpuiH-JlJbHopuiHPG3JbVopJW71KlTd5op4mI-JlJbHsp4mIPG3JbdspJ9-1KlTd5spPaN-JlJbHwpPaNPG3JbUwp9DYTIVTdx0p4UJBilTd60p6DJ_E_Lfgg
