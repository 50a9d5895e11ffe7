# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: notes.txt is no longer in the file list
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: gone, target: { label: notes.txt } }
          - { is: visible, target: { label: Explorer, path: TextView } }
          - { is: visible, target: { label: New file } }
        cues: [ could not delete, delete failed, failed to delete, restored, permission denied, failed to load ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        outline: p9do...oFEFpq0G...oFEJpdE4...oFENpRtV...oFERp_0M...oFEUpPMH...oFEYe9do...fNOEebn3...oF7EphzM...oFLHpdQX...fNQHphzM...oF9HpIEg...oFNJpIEg...fNSJprzE...oF7Jp8b3...oFNMp8b3...fNSMp95k...oF7M
