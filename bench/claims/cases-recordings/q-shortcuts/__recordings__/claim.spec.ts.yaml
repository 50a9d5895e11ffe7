# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is a YouTube shortcut on the new tab page
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { label: YouTube } }
          - { is: visible, target: { pattern: Search or type<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, shortcut removed, item removed, shortcuts hidden, no shortcuts, shortcut deleted, isn't responding, keeps stopping, aw snap, can't be reached, shortcuts are off ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, deleted, hidden, blocked ]
        newText: ignored
        outline: eXXI7pCIDYPrru7GFf7kxPraCdsdg7k4PreYr...FNKWry-ZZAtn6KYrXH5...FNXWrLPGZAtn6XYr3FK...FNjWe1SRZAtn6jYrHBN...FNwWr9scZAtn6wYroIC...FN6Wr_7CZAtn66YpHrCw3keMJep-HQXx0Y93epGV3...KCypptfP...KC5ppnZ8...KCy-pX37...KC5-puDhjU-dXDFptjdx14A7tFpvRSgNVA71Fpf62T_kA78F
