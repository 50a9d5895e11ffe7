# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address bar contains "weather tomorrow"
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>weather tomorrow<words>, id: url_bar, role: input, withoutId: { pattern: <words>weather tomorrow<words>, role: input, path: EditText } } }
        cues: [ chrome keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: p7sb...FNIMpR9EZAtn6IPpeYr...FNWMpy-ZZAtn6WPp3FK...FNkMp1SRZAtn6kPpeT6...FNyMpGXNZAtn6yPptM6...FN8MpjaCZAtn69PpgU2d7-ZPSTpbBBYIGZPfUp7Myw3keMNZp-HQXx0Y97ZpJIX...KC0kpRl1...KC7kpLsiaD5mPjIrAQms2ldX6E
