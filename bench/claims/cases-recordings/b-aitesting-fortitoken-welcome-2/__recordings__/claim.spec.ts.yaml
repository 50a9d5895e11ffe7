# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: both the scan and the manual entry buttons are available
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: state, target: { pattern: Scan<words> }, state: enabled }
          - { is: state, target: { pattern: <word> manually<or>Manual entry }, state: enabled }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, unavailable, not available, disabled, not supported, no camera, permission denied, not allowed, blocked, locked, restricted ]
        rowCues: [ not, no, cannot, can't, never, was, coming soon, off ]
        newText: ignored
        outline: prGD...YfUFpVRU...VG8FpQCGFeUiBgLpz2c_auiBgPe0TdI58YpR2ekaVzQiYpv2p1z1...a7g6
