# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address bar shows a support.google.com page
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: support.google.com/<text><or>support.google.com<or>https://support.google.com/<text>, id: url_bar, role: input, withoutId: { pattern: support.google.com/<text><or>support.google.com<or>https://support.google.com/<text>, role: input, path: EditText } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, redirecting, redirected, invalid url, invalid address, can't be reached, address changed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, blocked ]
        newText: ignored
        outline: ptli...OHDDpIuo...OHsHpQTY...OHSHp5Fa...OH4HpdZ0...OHILpQYs...OHXLpCRs...OHmLpN49...OHaPpGQm...OHdRpcoG...OHLTpNBn...OHeWpf3C...OHfXpiUh...OHOZp49n...OHbepZH_...OHTgpIuo...OH0iptli...OHgjpE_v...OHnopJX3...OHgupaxy...OHPwp4wo...OHeyp3rt...OHh0pq2z...OHR2pzpi...OHe4p_Wg...OHc5puNC...OH57pQqT...OHa7pC_S...OHd9pofh...fuggruDhjU-HJDDrBnBHF2GAJDrTGOx14A7tDrvRSgNVA70Dr5G-T_k0u8D
