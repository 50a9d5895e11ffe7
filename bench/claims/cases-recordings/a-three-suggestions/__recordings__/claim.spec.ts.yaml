# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there are three suggestions under the address bar
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: count, target: { id: line_1, withoutId: { path: RecyclerView/ViewGroup/TextView } }, compare: =, value: "3" }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no suggestions, suggestions unavailable, more suggestions, show more, offline, no internet, isn't responding, suggestion removed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59pzf0aD5mPkJprQ1aD5mPgMpUUM..._y7MpcMMaD5mPgQpSsd..._y7QpXXIovuvNfFpAQms2ldX7F
