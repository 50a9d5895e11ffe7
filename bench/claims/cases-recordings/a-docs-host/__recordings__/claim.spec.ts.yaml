# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the browser is on source.android.com
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: source.android.com<or>source.android.com/<text><or>https://source.android.com<or>https://source.android.com/<text>, id: url_bar, role: input, withoutId: { pattern: source.android.com<or>source.android.com/<text><or>https://source.android.com<or>https://source.android.com/<text>, role: input, path: EditText } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, can't be reached, no internet, offline, "aw, snap", webpage not available, connection is not private, redirecting, isn't responding, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, blocked, unreachable ]
        newText: ignored
        outline: pcpwbZrDjFIpdyp...oFRIpdyp...-fRIpAki...Dj0IpRJIfr2oF7IpRJI...fN8Ipuio...wnNNpuio...UmNNpyJmubzfNgWprzv...fNgep9pGft6fNgmp0kq...oFg1r6DJjU-HJDErBnBHF2GALErTGOx14A7sErvRSgNVA70Er5G-T_k0u8E
