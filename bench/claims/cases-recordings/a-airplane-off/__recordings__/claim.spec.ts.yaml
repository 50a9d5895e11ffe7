# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: flight mode is not on
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { pattern: Airplane mode<or>Flight mode<or>Aeroplane mode }, state: off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, airplane mode is on, airplane mode on, flight mode is on, flight mode on, airplane mode enabled, turn off airplane mode, in airplane mode, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, on, enabled, active, turning on, activated ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpAc3BVNTuQUpYigPG3TuUYpAc3BVNTuQap_MpPG3TuPepAc3BVNTuQgr_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
