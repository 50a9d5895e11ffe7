# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Airplane mode toggle is in the on position
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Airplane mode }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, airplane mode is off, airplane mode off, airplane mode turned off, airplane mode disabled, turning off airplane mode, not allowed, blocked by, keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, turning off, inactive ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpjpHBVNTuVUpYigPG3TuUYp8ROBVNTudap_MpPG3TuPepAc3BVNTuQgr_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
