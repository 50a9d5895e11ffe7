# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Current device language is the selected option
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: state, target: { label: Current device language }, state: on }
        cues: [ something went wrong, failed to load, has stopped, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, unselected ]
        newText: ignored
        outline: p8ALPG3jSZepyKHVWh7xUgeWzNJcYmtHmrWzNKlg7xllrXcu9ZO7xlnpCumJcYmtHtpaE0Klg7xlspCum9ZO7xlupPvi...VYT0pT9BqaegFl8peoXIMUgF18
