# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: '"Current device language" is the chosen option'
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: state, target: { label: Current device language }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, not selected, no language selected, language changed, switched to, selection cleared, not supported, unsupported, reverted ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, unselected, previous, disabled ]
        newText: ignored
        outline: p8ALPG3jSZepyKHVWh7xUgeWzNJcYmtHmrWzNKlg7xllrXcu9ZO7xlnpCumJcYmtHtpaE0Klg7xlspCum9ZO7xlupPvi...VYT0pT9BqaegFl8peoXIMUgF18
