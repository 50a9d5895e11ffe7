# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: I can add a token either with the camera or by typing it in
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Scan<or>Scan barcode<or>Scan <word> code<or>Scan code<or>Scan a barcode<or><words>camera } }
          - { is: visible, target: { pattern: Enter<words>manually<or>Type<words>manually<or>Manual entry } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, camera unavailable, no camera, permission denied, camera disabled, manual entry disabled, not supported, not allowed, limit reached, not available ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, unsupported, blocked ]
        newText: ignored
        outline: prGD...YfUFpVRU...VG8FpQCGFeUiBgLpz2c_auiBgPe0TdI58YpR4ekaVzQiYpv4p1z1UGNa7g9
