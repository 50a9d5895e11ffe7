# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address bar has a button to clear the text
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Clear input<or>Clear text<or>Clear } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, crashed, cannot clear, can't clear, read-only, address bar locked, editing disabled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, hidden ]
        newText: ignored
        outline: p7sb...FNIMpR9EZAtn6IPpeYr...FNWMpy-ZZAtn6WPp3FK...FNkMp1SRZAtn6kPpeT6...FNyMpGXNZAtn6yPptM6...FN8MpjaCZAtn69PpgU2d7-ZPSTpbBBYIGZPfUp7Myw3keMNZp-HQXx0Y97ZpJIX...KC0kpRl1...KC7kpaYjaD5mPjIeAQms2ldX6E
