# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: '"weather tomorrow" is typed in the address bar'
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: shows, target: { id: url_bar, withoutId: { path: EditText } }, text: weather tomorrow }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, input cleared, invalid url, aw snap, search unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, cleared, invalid ]
        newText: ignored
        outline: p7sb...FNIMpR9EZAtn6IPpeYr...FNWMpy-ZZAtn6WPp3FK...FNkMp1SRZAtn6kPpeT6...FNyMpGXNZAtn6yPptM6...FN8MpjaCZAtn69PpgU2d7-ZPSTpbBBYIGZPfUp7Myw3keMNZp-HQXx0Y97ZpJIX...KC0kpRl1...KC7kpLsiaD5mPjIrAQms2ldX6E
