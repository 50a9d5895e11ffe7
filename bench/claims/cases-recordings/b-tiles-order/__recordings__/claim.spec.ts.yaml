# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Facebook shortcut comes before the YouTube one
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: before, target: { label: Facebook }, other: { label: YouTube } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, shortcut removed, item removed, no shortcuts, shortcuts hidden, shortcuts are off, shortcuts unavailable, aw snap ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, blocked ]
        newText: ignored
        outline: pru7GFf7k6Kr7sb...FNIQrR9EZAtn6ISreYr...FNWQey-ZZAtn6WSr3FK...FNkQe1SRZAtn6kSreT6...FNyQrGXNZAtn6ySrtM6...FN8QrjaCZAtn69SpgU2d7-ZPSXpbBBYIGZPfYp7Myw3keMNdp-HQXx0Y97dpJIX...KC0opRl1...KC7opvRS5kiVe0Ep5G-T_kt38E
