# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Forward button is disabled
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: state, target: { label: Forward }, state: disabled }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, crashed, keeps stopping, forward enabled, forward is enabled, forward available, can go forward, now enabled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, enabled, available, active ]
        newText: ignored
        outline: drOD8NBykcJrIAMIqzykkJrgXJ__jykrJrbZDBXEykzJrJrV4YPyk7JpTGOcnICMjOp0H-PG3WsrTpZvecnICMjapcZUcnICMqfpoqVcnICMlmpb0icnICMlrpMcPcnICMlwpPMHcnICMj3pxR6cnICMo8
