# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: less than half of the storage is used
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>% used<words>, id: summary, nextTo: { label: Storage }, withoutId: { pattern: <value>% used<words>, nextTo: { label: Storage } } }, compare: <, value: "50", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, storage full, storage is full, almost full, low storage, running out, not enough space, insufficient storage, calculating, storage unavailable, corrupted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, full, low, unknown, over, more than ]
        newText: ignored
        outline: pdi6YfUL_4IpPMHlQjzXOMp4UJUNaWmXRpvvRPG3TuZXpluMBVNTuWZp_fYPG3TuZepgIsBVNTuUgpgCUPG3TuPlpGiXBVNTuenpG2DPG3TuUspkkbBVNTudupPzxPG3TuQzpQzvBVNTuO1rPUgPG3TuR6ejm7BVNTuY8
