# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Bookmarks comes right after Downloads
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: before, target: { label: Downloads }, other: { label: Bookmarks }, side: above, directly: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, menu unavailable, bookmarks unavailable, downloads unavailable, menu reordered, aw snap ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, moved ]
        newText: ignored
        outline: prOD8NBykcJpIAMIqzykkJpgXJ__jykrJpbZDBXEykzJpJrV4YPyk7JpTGOcnICMjOp0H-PG3WsrTpZvecnICMjapcZUcnICMqfeoqVcnICMlmeb0icnICMlrpMcPcnICMlwpPMHcnICMj3pxR6cnICMo8
