# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: none of the suggestions mentions London
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: gone, target: { pattern: <text>London<text> } }
          - { is: visible, target: { pattern: "Refine: <words>" } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, london, london's, offline, no internet, isn't responding, suggestions unavailable, can't load, suggestions are off, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: peYr...FNKNpy-ZZAtn6KPpXH5...FNXNpLPGZAtn6XPp3FK...FNjNp1SRZAtn6jPpHBN...FNwNp9scZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epGV3...KCypptfP...KC5ppnZ8...KCy-pX37...KC5-p83caD5mPkJr0ShaD5mPgMevPM..._y7MrKzoaD5mPgQevTL..._y7QrtjlaD5mPgUeC2j..._y7UrKrjaD5mPgYexXK..._y7Yrly5aD5mPgbe7C5..._y7brbEvaD5mPgfegke..._y7friNbaD5mPgje4GW..._y7jrRBJaD5mPgne6nc..._y7nrSt9aD5mPgreT5h..._y7rrvXzaD5mPgueCZn..._y7urv1baD5mPgye0p1..._y7yr9uBaD5mPg2eMrK..._y72r1pZaD5mPg5exBS..._y75pXXIovuvNfFpAQms2ldX7F
