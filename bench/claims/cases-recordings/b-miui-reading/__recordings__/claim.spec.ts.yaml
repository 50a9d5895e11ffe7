# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Reading mode is on
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: On, nextTo: { label: Reading mode } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, reading mode is off, reading mode off, reading mode turned off, reading mode disabled, reading mode paused, reading mode unavailable, not saved, reverted, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, paused, inactive, suspended ]
        newText: ignored
        outline: pYbufAo4BGEpWbGYqcPyLIpP-TPG3lNgMpfLcUD_uoRgp6cunIZuougpg4jPG3nvQkp2npVXWnv2kpNbGPG3lNgrphrNPG3nvNvrlCyPG3TuMzrlB7BVNTuc1e2z1VXWnv21pP-TPG3nvM6p6t-PG3nvL_pAI8VXWnv1_
