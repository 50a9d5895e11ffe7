# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there is a hint telling me to swipe to go on
        screen: { package: ca.mimic.apphangar, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Swipe<words>next<words><or>Swipe<words>continue<words><or>Swipe to go on<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, do not swipe, don't swipe, swipe disabled, swiping is disabled, no more pages, last page, unavailable ]
        rowCues: [ not, no, cannot, can't, never, was, don't, disabled, previous, back ]
        newText: ignored
        outline: pdT9...0HQEpdlx4r4HQTEpT1R...zXOIpBWo...zXgNpqFk...7xWppErI...zXgwescP...zX21
