# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: battery is at 100%
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>%<words>, id: summary, nextTo: { label: Battery }, withoutId: { pattern: <value>%<words>, nextTo: { label: Battery } } }, compare: =, value: "100", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, battery low, low battery, battery is low, battery unavailable, no battery, problem reading, can't read, inaccurate, out of date ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, until, limit, unknown, low, used, health ]
        newText: ignored
        outline: pdi6YfUL_4IpPMHlQjzXOMp4UJUNaWmXRpvvRPG3TuZXpluMBVNTuWZp_fYPG3TuZepgIsBVNTuUgpgCUPG3TuPlpGiXBVNTuenpG2DPG3TuUspkkbBVNTudurPzxPG3TuQzeQzvBVNTuO1pPUgPG3TuR6pjm7BVNTuY8
