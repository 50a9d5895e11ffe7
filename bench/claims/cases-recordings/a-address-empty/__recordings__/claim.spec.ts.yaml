# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: nothing has been typed in the address bar yet
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Search or type web address<or>Search or type URL<or>Search Google or type URL, id: url_bar, role: input, withoutId: { pattern: Search or type web address<or>Search or type URL<or>Search Google or type URL, role: input, path: EditText } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, clear input, clear text, clear search, results for, refine, isn't responding, keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, typed, entered, filled ]
        newText: doubted
        outline: p7sb...FNIMpR9EZAtn6IPpeYr...FNWMpy-ZZAtn6WPp3FK...FNkMp1SRZAtn6kPpeT6...FNyMpGXNZAtn6yPptM6...FN8MpjaCZAtn69PpgU2d7-ZPSTpbBBYIGZPfUp7Myw3keMNZp-HQXx0Y97ZpJIX...KC0kpRl1...KC7kpfY2aD5mPgIpSMw..._y6Irru7_jidX6E
