# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the top search result is from en.wikipedia.org
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: position, target: { path: View:1/View:1/View:1/View:1/TextView, after: { label: Wikipedia } }, place: 1, pattern: https://en.wikipedia.org<or>en.wikipedia.org<or>https://en.wikipedia.org ›<words>, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, no internet, offline, can't be reached, no results, did not match, unusual traffic, not a robot, aw snap, timed out, results removed, blocked ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, sponsored, ad, removed ]
        newText: ignored
        outline: pdZc...oFgJpRJI...oF4JpRJI...fN4Jp4UJvkkQXEJpU2j...DjEJp8oE...DjGMppF4...nScMpfgTVLLDjyMpw_jejWDj6MpI4U...fNAPp2Hx...wnDQp2Hx...UmDQpGfS...wnMQpGfS...UmMQp9uG...wnWQp9uG...UmWQpI4A...wnjQpI4A...UmjQpxlF...wnxQpxlF...UmxQpkco...wn8Qpkco...Um9QpH8w...fNJUpF62...DjkUpqFO...fNAYpuiu...fNAZpqRk...oFgbr9sc...fNSZe2m9...fNSapR_x...oFgdpydD...Dj8ZpuVv...fNggpOLY...oFglpOLY...fNdlpuGC...oFgopuGC...fNdppkeO...fNftpydD...Dj8tpjpp...DjgwpbPj...Djg1pOy-...Djg5pJVq...Djg8puDhjU-HJDFpBnBHF2GAJFpXXIovu4RaFpTGOx14A7tFpvRSgNVA71Fpf62T_kA78F
