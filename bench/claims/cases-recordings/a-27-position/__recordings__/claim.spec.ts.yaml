# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the top trending search is about Garena Free Fire
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: before, target: { label: Trending searches }, other: { pattern: <words>garena free fire<words>, path: TextView }, side: above, directly: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, no trending searches, trending searches unavailable, trending searches are off, no longer trending, not trending, outdated, out of date, no suggestions ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, sponsored, ad, removed, no longer ]
        newText: ignored
        outline: pfY2aD5mPgJpSMw..._y7Jp1pZaD5mPgMpxBS..._y7MeSIk...HbgQemt5aD5mPgTrItr..._y7TpJI3aD5mPgXpHTp..._y7Xpvi4aD5mPgappfv..._y7ap57VaD5mPgepkdH..._y7epazqaD5mPgipPXv..._y7ipR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59pXXIovuvNcFpru7_jiA70FpaCdsdgA77F
