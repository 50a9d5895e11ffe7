# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: airplane mode is off
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Airplane mode }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, airplane mode is on, airplane mode on, airplane mode turned on, airplane mode enabled, turning on airplane mode, turn off airplane mode, in airplane mode, flight mode, keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, on, enabled, turning on, active ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpgM5BVNTuRUpYigPG3TuUYpAc3BVNTuQap_MpPG3TuPepAc3BVNTuQgr_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
