# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the page header offers a Sign in link
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { label: Sign in } }
          - { is: before, target: { label: Android Open Source Project }, other: { label: Sign in }, side: left }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, site can't be reached, page not found ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, signed in, sign out ]
        newText: ignored
        outline: rcpwbZrDjFIedyp...oFRIedyp...-fRIrAki...Dj0IeRJIfr2oF7IeRJI...fN8Ipuio...wnNNpuio...UmNNpyJmubzfNgWprzv...fNgep9pGft6fNgmp0kq...oFg1p6DJjU-HJDEpBnBHF2GALEpTGOx14A7sEpvRSgNVA70Ep5G-T_k0u8E
