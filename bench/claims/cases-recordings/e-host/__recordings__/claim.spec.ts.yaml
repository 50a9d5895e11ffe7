# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the browser is on source.android.com
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: source.android.com<or>source.android.com/<text>, id: url_bar, role: input, withoutId: { pattern: source.android.com<or>source.android.com/<text>, role: input, path: EditText } } }
        cues: [ this site can't be reached, no internet, webpage not available, aw snap ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        outline: pcpwbZrDjFIpdyp...oFRIpdyp...-fRIpAki...Dj0IpRJIfr2oF7IpRJI...fN8Ipuio...wnNNpuio...UmNNpyJmubzfNgWprzv...fNgep9pGft6fNgmp0kq...oFg1r6DJjU-HJDErBnBHF2GALErTGOx14A7sErvRSgNVA70Er5G-T_k0u8E
