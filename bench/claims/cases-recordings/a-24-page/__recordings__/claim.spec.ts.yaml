# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the main Settings page is open
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: Search Settings } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, isn't responding, crashed, search results, no results, navigate up, loading, access denied, enter your pin ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, results, closed ]
        newText: ignored
        outline: e4UJfAxzXVGpdZcPG3TuQLpki0BVNTuWNpvvRPG3TuYSpluMBVNTuWTp_fYPG3TuYXpgIsBVNTuUZpgCUPG3TuPdpGiXBVNTucfpG2DPG3TuUjpkkbBVNTubkpEbCPG3TuXopG__BVNTuVppeJtPG3TuQtplCDBVNTuXvppRbPG3TuWypDpZBVNTuY0pKHwPG3TuX4pPOqBVNTua5pPUgPG3nvR9
