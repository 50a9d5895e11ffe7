# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Notifications comes right after Apps in the settings list
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: before, target: { label: Apps }, other: { label: Notifications }, side: above, directly: true }
        cues: [ something went wrong, failed to load, has stopped, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed ]
        newText: ignored
        outline: p4UJfAxzXVGpdZcPG3TuQLpki0BVNTuWNpvvRPG3TuYSpluMBVNTuWTp_fYPG3TuYXpgIsBVNTuUZegCUPG3TuPdrGiXBVNTucfeG2DPG3TuUjrkkbBVNTubkpEbCPG3TuXopG__BVNTuVppeJtPG3TuQtplCDBVNTuXvppRbPG3TuWypDpZBVNTuY0pKHwPG3TuX4pPOqBVNTua5pPUgPG3nvR9
