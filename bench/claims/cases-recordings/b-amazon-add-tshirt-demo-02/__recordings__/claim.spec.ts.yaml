# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: exactly one past search is listed
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: count, target: { path: View/Button, before: { label: delete } }, compare: =, value: "1" }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, no recent searches, no search history, history cleared, deleted, removed, show more, see more, more searches, trending, popular searches ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, sponsored, suggested, popular ]
        newText: ignored
        outline: p9ZSyWPofgFpYbuSGK7kDFpYkYNBYXo6FpLosdGNzXgJpytV...8mgJplIW...8m7J
