# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the path box contains exactly /mnt/sdcard/
        screen: { package: com.cgogolin.library, anchors: [] }
        predicates:
          - { is: shows, target: { path: EditText }, text: /mnt/sdcard/ }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, path cleared, path reset, path changed, invalid path, isn't responding, keeps stopping ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, cleared, reset, example ]
        newText: ignored
        outline: pTW_EvkjSgip-FDb5uUMgmpzcH...A-gzpT9BOOvThr6pE6Svz7Th26
