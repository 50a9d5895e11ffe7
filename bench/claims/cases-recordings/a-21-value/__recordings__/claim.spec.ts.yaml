# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Data Saver is off
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: Off, nextTo: { label: Data Saver } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, data saver is on, data saver on, data saver turned on, data saver enabled, data saver active, background data restricted, settings unavailable, can't load ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, on, enabled, active, turning on, unknown ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpgM5BVNTuRUpYigPG3TuUYpAc3BVNTuQap_MpPG3TuPepAc3BVNTuQgp_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrr6pNPG3TuTve2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
