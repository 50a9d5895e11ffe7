# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: nothing has been typed in the search box
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: shows, target: { id: search_box_text, withoutId: { label: Search or type URL, role: input } }, text: "" }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, clear input, clear search, clear text, clear query, results for, isn't responding, keeps stopping, search unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, typed, entered, filled ]
        newText: ignored
        outline: eXXI7pCIDYPrru7GFf7kxPraCdsdg7k4PreYr...FNKWry-ZZAtn6KYrXH5...FNXWrLPGZAtn6XYr3FK...FNjWr1SRZAtn6jYrHBN...FNwWr9scZAtn6wYroIC...FN6Wr_7CZAtn66YpHrCw3keMJep-HQXx0Y93epGV3...KCypptfP...KC5ppnZ8...KCy-pX37...KC5-puDhjU-dXDFptjdx14A7tFpvRSgNVA71Fpf62T_kA78F
