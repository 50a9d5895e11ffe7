# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address bar points to support.google.com
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: support.google.com<or>support.google.com/<text><or>https://support.google.com<or>https://support.google.com/<text>, id: url_bar, role: input, withoutId: { pattern: support.google.com<or>support.google.com/<text><or>https://support.google.com<or>https://support.google.com/<text>, role: input, path: EditText } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, can't be reached, no internet, "aw, snap", webpage not available, connection is not private, redirecting, isn't responding, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, blocked, unreachable ]
        newText: ignored
        outline: ptli...OHDEpIuo...OHrIpjzF...OHYIpRJI...OH3IpQYs...OHZMpdZ0...OHJMpY6z...OHdRpY4o...OHUUpQvD...OHfWpHUz...OHfYprzS...OHYapdwT...OHadpDHp...OHagpDWn...OHUiprHu...OHflp5c7...OHcnp4RV...OHapp6JU...OHespnYK...OHdtpRul...OHfvp5Lv...OHKzprQP...OHqzpxgJ...OHZzpnJ7...OHe5p2Xg...OHc8pTcf...OHi9pTcf...OHu9pBC3...OHV9ptli...OHl9pofh...fuggr6DJjU-HJDErBnBHF2GALErTGOx14A7sErvRSgNVA70Er5G-T_k0u8E
