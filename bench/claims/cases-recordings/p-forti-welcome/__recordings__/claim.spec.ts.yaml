# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the FortiToken welcome screen is showing
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Welcome to FortiToken<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, enter pin, app locked, update required, not supported, access denied ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, goodbye, locked ]
        newText: ignored
        outline: prGD...YfUFpVRU...VG8FeQCGFeUiBgLpz2c_auiBgPp0TdI58YpR2pkaVzQiYpv2p1z1...a7g6
