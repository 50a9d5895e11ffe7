# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Scan barcode is to the left of Enter manually
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: before, target: { label: Scan barcode }, other: { label: Enter manually }, side: left }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, crashed, unavailable, not available, not supported, removed, loading ]
        rowCues: [ not, no, cannot, can't, never, was, hidden, moved ]
        newText: ignored
        outline: prGD...YfUFpVRU...VG8FpQCGFeUiBgLpz2c_auiBgPe0TdI58YpR4ekaVzQiYpv4p1z1UGNa7g9
