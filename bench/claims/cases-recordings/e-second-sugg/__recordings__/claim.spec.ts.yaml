# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: second suggestion is "wikipedia large language models"
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: position, target: { id: line_1, withoutId: { path: RecyclerView/ViewGroup/TextView } }, place: 2, pattern: wikipedia large language models, inView: true }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no suggestions ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed ]
        newText: ignored
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59pzf0aD5mPkJerQ1aD5mPgMrUUM..._y7MpcMMaD5mPgQpSsd..._y7QpXXIovuvNfFpAQms2ldX7F
