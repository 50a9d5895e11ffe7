# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: delivery is set to Hong Kong
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <word> to Hong Kong ⌵<or><word> to Hong Kong } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, cannot deliver, can't deliver, do not deliver, does not ship, delivery unavailable, location changed, address changed, choose your location, select a location, invalid address ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, from, previous, select, choose ]
        newText: ignored
        outline: pNVnIixLDgFpNVnXzOuZGFpCDN-KwunfFpYkYCdYoK5FeKYDJdAyiSJpJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
