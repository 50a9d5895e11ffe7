# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: hotspot and Data Saver are both off
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: Off, nextTo: { pattern: Hotspot<words> } } }
          - { is: visible, target: { label: Off, nextTo: { label: Data Saver } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, hotspot is on, hotspot on, hotspot active, tethering active, data saver is on, data saver on, devices connected, device connected, sharing internet, not saved ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, on, enabled, active, connected, turning on ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpAc3BVNTuQUpYigPG3TuUYpAc3BVNTuQap_MpPG3TuPepAc3BVNTuQgp_axPG3nvWlrFrzPG3TuZpe2npBVNTuNrr6pNPG3TuTve2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
