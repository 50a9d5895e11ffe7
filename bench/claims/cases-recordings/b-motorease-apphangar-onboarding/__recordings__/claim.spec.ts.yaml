# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: a Welcome to Hangar! greeting is shown
        screen: { package: ca.mimic.apphangar, anchors: [] }
        predicates:
          - { is: visible, target: { label: Welcome to Hangar! } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, isn't responding, keeps stopping, crashed, unavailable, not available, not supported, goodbye, loading ]
        rowCues: [ not, no, cannot, can't, never, was, hidden ]
        newText: ignored
        outline: pdT9...0HQEpdlx4r4HQTEeT1R...zXOIpBWo...zXgNpqFk...7xWppErI...zXgwpscP...zX21
