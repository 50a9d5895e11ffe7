# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: there are no downloads
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { label: Downloads } }
          - { is: visible, target: { pattern: <words>find<words>downloads here<words><or>No downloads<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, loading, downloading, downloaded, download complete, download pending, paused, queued, in progress, hidden, filtered, permission, unavailable ]
        rowCues: [ not, no, cannot, can't, never, was ]
        newText: doubted
        outline: eoqV...PyKFrPMH_TvHA0Fr2jiXO8HA7FpV1n...MXgIe-jUAspzXgjrKKWrR6zXgm
