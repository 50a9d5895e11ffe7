# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Punjab Kings is among the trending searches
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: under, target: { label: Punjab Kings }, heading: { label: Trending searches } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no trending searches, trending searches unavailable, trending searches are off, no longer trending, not trending, no suggestions, offline, no internet, isn't responding, turned off ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, no longer, recently searched ]
        newText: ignored
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59pfY2aD5mPgJpSMw..._y7JprQ1aD5mPgMpUUM..._y7Mp1pZaD5mPgQpxBS..._y7QeSIk...HbgTp5D1aD5mPgXpHdN..._y7Xe3r-aD5HQgarq--xQwHQgbrXpd..._y7apJJkaD5mPgepkh4..._y7epmBFaD5mPgiphIK..._y7iph7saD5mPgmpfFB..._y7mpXXIovuvNcFpru7_jiA70FpaCdsdgA77F
