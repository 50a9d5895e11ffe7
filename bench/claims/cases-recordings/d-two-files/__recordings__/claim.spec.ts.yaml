# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: The project has exactly two files
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: count, target: { path: View/View/View/View/View:2 }, compare: =, value: "2" }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no files, project not found ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, deleted ]
        newText: ignored
        outline: p9do...oFEFpq0G...oFEJpdE4...oFENpRtV...oFERp_0M...oFEUpPMH...oFEYp9do...fNOEpbn3...oF7EphzM...oFLHpdQX...fNQHphzM...oF9HpIEg...oFNJpIEg...fNSJprzE...oF7Jp8b3...oFNMp8b3...fNSMp95k...oF7M
