# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: every suggestion mentions wikipedia
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: every, target: { id: line_1, withoutId: { path: RecyclerView/ViewGroup/TextView } }, text: wikipedia, inWord: true }
        cues: [ no suggestions, suggestions unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59pzf0aD5mPkJprQ1aD5mPgMpUUM..._y7MpcMMaD5mPgQpSsd..._y7QpXXIovuvNfFpAQms2ldX7F
