# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: starts its timer
    entries:
      - task: Set the timer going
        steps:
          - action: { do: tap, target: { label: Start, role: text } }
            screen: { package: com.example.web, anchors: [ { label: Start, role: text } ] }
            bounds: "[304,746][418,787]"
        effect:
          - { is: visible, target: { label: Stop } }
        screen: { package: com.example.web, anchors: [ { label: Stop, role: text } ] }
        outline: eG0g...iWgertli...iWdh
      - check: the button offers to stop the timer
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Stop<or>Stop timer<or>Stop the timer } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, start, resume, paused, not running, finished, time's up, cannot stop, can't stop, disabled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, locked ]
        newText: ignored
        outline: eG0g...iWgerl3B...iWgh
