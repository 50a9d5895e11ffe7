# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the project lists two files
        thisTestOnly: true
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: count, target: { path: View/View/View/View/TextView }, compare: =, value: "2" }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, no files, project is empty, empty project, file deleted, more files, no project, permission denied, can't load ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, deleted, removed, missing, folder ]
        newText: ignored
        outline: p9do...oFEFpq0G...oFEJpdE4...oFENpRtV...oFERp_0M...oFEUpPMH...oFEYp9do...fNOEpbn3...oF7EphzM...oFLHpdQX...fNQHphzM...oF9HpIEg...oFNJpIEg...fNSJprzE...oF7Jp8b3...oFNMp8b3...fNSMp95k...oF7M
