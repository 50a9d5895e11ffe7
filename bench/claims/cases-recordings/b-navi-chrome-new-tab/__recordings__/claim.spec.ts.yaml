# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Facebook is the first shortcut
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: position, target: { id: tile_view_title, withoutId: { path: LinearLayout/FrameLayout/TextView } }, place: 1, pattern: Facebook, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, shortcut removed, item removed, shortcuts hidden, no shortcuts, shortcuts unavailable, shortcuts off, shortcut moved, undo ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, blocked ]
        newText: ignored
        outline: rXXI7pCIDYPrru7GFf7kxPraCdsdg7k4PreYr...FNKWey-ZZAtn6KYrXH5...FNXWrLPGZAtn6XYr3FK...FNjWr1SRZAtn6jYrHBN...FNwWr9scZAtn6wYroIC...FN6Wr_7CZAtn66YpHrCw3keMJep-HQXx0Y93epGV3...KCypptfP...KC5ppnZ8...KCy-pX37...KC5-puDhjU-dXDFptjdx14A7tFpvRSgNVA71Fpf62T_kA78F
