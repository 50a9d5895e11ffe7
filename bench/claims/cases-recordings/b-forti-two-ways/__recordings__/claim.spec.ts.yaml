# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there are buttons both for scanning a code and for typing it in by hand
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Scan barcode<or>Scan<words>code } }
          - { is: visible, target: { pattern: Enter<words>manually<or>Type<words>manually<or>Manual entry } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, camera unavailable, no camera, scanning disabled, scanning unavailable, manual entry disabled, manual entry unavailable, not supported, not allowed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, unsupported ]
        newText: ignored
        outline: prGD...YfUFpVRU...VG8FpQCGFeUiBgLpz2c_auiBgPe0TdI58YpR2ekaVzQiYpv2p1z1UGNa7g6
