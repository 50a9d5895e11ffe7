# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the username field contains alice
        screen: { package: io.cloudgrey.the_app, anchors: [] }
        predicates:
          - { is: shows, target: { label: username, role: input }, text: alice }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, field cleared, form cleared, form reset, username required, username is required, username is empty, username removed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, cleared, required, example ]
        newText: ignored
        outline: rJzb...CwgOeJJu...XBgSpW6p...XBgWpOnd...9-gapJzb...Pyga
