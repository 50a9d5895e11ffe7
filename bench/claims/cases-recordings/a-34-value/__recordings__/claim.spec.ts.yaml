# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address bar shows a support.google.com address
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: support.google.com/<text><or>support.google.com<or>https://support.google.com/<text>, id: url_bar, role: input, withoutId: { pattern: support.google.com/<text><or>support.google.com<or>https://support.google.com/<text>, role: input, path: EditText } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, redirecting, redirected, invalid url, invalid address, can't be reached, address changed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, blocked ]
        newText: ignored
        outline: ptli...OHDEpIuo...OHrIpjzF...OHYIpRJI...OH3IpQYs...OHZMpdZ0...OHJMpY6z...OHdRpY4o...OHUUpQvD...OHfWpHUz...OHfYprzS...OHYapdwT...OHadpDHp...OHagpDWn...OHUiprHu...OHflp5c7...OHcnp4RV...OHapp6JU...OHespnYK...OHdtpRul...OHfvp5Lv...OHKzprQP...OHqzpxgJ...OHZzpnJ7...OHe5p2Xg...OHc8pTcf...OHi9pTcf...OHu9pBC3...OHV9ptli...OHl9pofh...fuggr6DJjU-HJDErBnBHF2GALErTGOx14A7sErvRSgNVA70Er5G-T_k0u8E
