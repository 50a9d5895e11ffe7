# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Hotspot & tethering shows Off
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: shows, target: { id: summary, nextTo: { pattern: Hotspot & tethering<or>Hotspot and tethering }, withoutId: { pattern: Off, nextTo: { pattern: Hotspot & tethering<or>Hotspot and tethering } } }, text: Off }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, hotspot is on, hotspot on, hotspot active, tethering active, tethering is on, devices connected ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, on, active, enabled, connected, sharing ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpjpHBVNTuVUpYigPG3TuUYp8ROBVNTudap_MpPG3TuPepAc3BVNTuQgp_axPG3nvWlrFrzPG3TuZpe2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
