# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the survey popup offers a No thanks button
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>survey<words>, path: TextView }, twins: 2 }
          - { is: visible, target: { pattern: "No thanks<or>No, thanks" } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, survey closed, survey ended, survey unavailable, survey dismissed, survey is required, survey completed, thanks for your feedback, can't be reached ]
        rowCues: [ not, cannot, can't, never, unavailable, was, disabled, hidden, removed ]
        newText: ignored
        outline: pU2j...DjEHpQTY...oFZHpQTY...fNSHp4RW...DjsHpRJI...oF4HpRJI...fN4Hpqvx...QXXLpdZ0...wnILpdZ0...UmILpQYs...wnXLpQYs...UmXLpCRs...wnmLpCRs...UmmLplTf...fNgRpfd6...fNgXp2ji...Dj7cpirq...oFgkp1vw...oFgkpwxz...DjDdp4nx...DjDdpHQW...fNgqpLiD...Dj3pp-P3..._2fop740...DjJppw4r...DjQppJqy...DjappPMH...Djkpphlo...oFtpp0So...Dj2pp6Qi...fNgup7Pc...UmExpy4Q...AkKxpy4Q...fNKxpH4P...Umhzp7Pc...UmE3peC5...AkK3peC5...fNK3p-E0...Umf4p7Pc...UmE8p8Yp...AkP8p8Yp...fNP8ph9h...Umh8pkpL...QXg3pY0d...oFg3pY0d...TWg3eH_H...xJWzeiHN...BQL3rWW5...BQe3paaa...yMc7pBUB...BQg7pJvQ...yMd8pX9J...3Us8plu1...fNs8pfE0...yMw8p5sz...3U08pzmI...fN08pOlL...yM38rraC...tU4zpuDhjU-HJDDpBnBHF2GAJDpvRSgNVA70Dpf62T_kA78D
