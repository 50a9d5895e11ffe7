# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the explorer lists exactly two files
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: count, target: { path: View/View/View/View/TextView }, compare: =, value: "2" }
          - { is: visible, target: { label: Explorer, path: TextView }, twins: 2 }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no files, folder is empty, project is empty, more files, show more, load more, file deleted, file created, loading, permission denied, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, deleted, removed, missing, folder ]
        newText: ignored
        outline: p9do...oFEFpq0G...oFEJpdE4...oFENpRtV...oFERp_0M...oFEUpPMH...oFEYe9do...fNOErbn3...oF7EphzM...oFLHpdQX...fNQHphzM...oF9HpIEg...oFNJpIEg...fNSJprzE...oF7Jp8b3...oFNMp8b3...fNSMp95k...oF7M
