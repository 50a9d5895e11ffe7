# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Apps is listed above Notifications
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: before, target: { label: Apps }, other: { label: Notifications }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, no results, settings unavailable, not available, access denied, blocked by, can't load, nothing to show ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, moved ]
        newText: ignored
        outline: p4UJfAxzXVGpdZcPG3TuQLpki0BVNTuWNpvvRPG3TuYSpluMBVNTuWTp_fYPG3TuYXpgIsBVNTuUZegCUPG3TuPdrGiXBVNTucfeG2DPG3TuUjrkkbBVNTubkpEbCPG3TuXopG__BVNTuVppeJtPG3TuQtplCDBVNTuXvppRbPG3TuWypDpZBVNTuY0pKHwPG3TuX4pPOqBVNTua5pPUgPG3nvR9
