# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: no VPN is set up
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: None, nextTo: { label: VPN } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, vpn connected, vpn is connected, connected to vpn, vpn is on, vpn active, vpn activated, vpn added, vpn configured, always-on vpn, vpn profile ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, connected, connecting, disconnected, active, on, configured, saved ]
        newText: doubted
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpjpHBVNTuVUpYigPG3TuUYp8ROBVNTudap_MpPG3TuPepAc3BVNTuQgp_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxrP-FPG3TuO2ecfjBVNTuO3pyDAPG3oMM8
