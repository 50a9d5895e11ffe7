# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the top trending search is about the upsc admit card
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: position, target: { id: line_1, withoutId: { path: RecyclerView/ViewGroup/TextView } }, place: 1, pattern: <words>upsc<words>admit card<words>, inView: true }
          - { is: under, target: { pattern: <words>upsc<words>admit card<words> }, heading: { pattern: Trending<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no trending searches, trending searches are off, trends unavailable, no suggestions, recent searches, search history, you're offline, isn't responding, suggestion removed, no longer trending ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, recent ]
        newText: ignored
        outline: peYr...FNKNpy-ZZAtn6KPpXH5...FNXNpLPGZAtn6XPp3FK...FNjNp1SRZAtn6jPpHBN...FNwNp9scZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epGV3...KCypptfP...KC5ppnZ8...KCy-pX37...KC5-eSIk...HbgIemKBaD5mPgLrD1J..._y7Lp12HaD5mPgPpF0m..._y7PpswlaD5mPgTplNf..._y7TpB6waD5mPgXpHDq..._y7XpPmvaD5mPgapQfI..._y7apXXIovuvNcFpru7_jiA70FpaCdsdgA77F
