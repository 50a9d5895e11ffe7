# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the help article about watching YouTube on a smart TV is open
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Watch YouTube on<words>smart TV<words> } }
          - { is: visible, target: { label: YouTube Help } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, can't be reached, can't be found, no internet, "404", aw snap, article removed, no longer available, doesn't exist, access denied, search results, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, archived, results ]
        newText: ignored
        outline: rU2j...DjEHeQTY...oFZHeQTY...fNSHr4RW...DjsHrRJI...oF4HrRJI...fN4Hpqvx...QXXLpdZ0...wnILpdZ0...UmILpQYs...wnXLpQYs...UmXLpCRs...wnmLpCRs...UmmLelTf...fNgRpfd6...fNgXpirq...oFgjp1vw...oFgjpkTB...oFgTptom...oFIdps-n...oFgdps-n...fNfdp58l...Dj2dpUWY...Djgjp6Qi...fNgup7Pc...UmExpy4Q...AkKxpy4Q...fNKxpH4P...Umhzp7Pc...UmE3peC5...AkK3peC5...fNK3p-E0...Umf4p7Pc...UmE8p8Yp...AkP8p8Yp...fNP8ph9h...Umh9puDhjU-HJDDpBnBHF2GAJDpvRSgNVA70Dpf62T_kA78D
