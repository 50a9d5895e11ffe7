# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: airplane mode is on and the Internet row says so
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Airplane mode }, state: on }
          - { is: visible, target: { pattern: Airplane mode is on<words><or>Airplane mode on, nextTo: { label: Internet } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, airplane mode is off, airplane mode off, airplane mode disabled, turning off, not allowed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled, turning ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EErTQ-PG3TuRSejpHBVNTuVUpYigPG3TuUYp8ROBVNTudap_MpPG3TuPepAc3BVNTuQgr_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
