# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Seattle search finds 2,424 results
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "Seattle WA<words><or>Seattle,<words><or>Seattle" } }
          - { is: number, target: { pattern: <value> results }, compare: =, value: "2424", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, no results, no matching, no matches, no homes, 0 results, results unavailable, out of date, outdated, timed out, showing results for, did you mean ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, of, about, over, more than, fewer than, previous, hidden ]
        newText: ignored
        outline: rAPy...JFdErsZzSPk4BFEeI2uaDJopQErTtnd77HQlErnOXNammN7ErnOX...Q17EpIA-...tQgfpbyK...H8WvpbyK...H8UopbyK...H8XkpbyK...H8iepbyK...H8oapbyK...H8SYpbyK...H8hQpbyK...H8lQpbyK...H8eNpyhS...H8cwp7-r...H8YwpyhS...H8xrpyhS...H8vfpyhS...H8tfpyhS...H8qapyhS...H8hapyhS...H8QZpyhS...H8kWp7-r...H8hWpyhS...H8WVpyhS...H8cSpyhS...H8wKp7-r...H8vKp95O...H80zp95O...H8jyp95O...H8Xxp95O...H8Xwp95O...H8Yvp95O...H8mup95O...H8bup95O...H80tp95O...H8wsp95O...H8srp95O...H8Urp95O...H8lrp95O...H8Yrp95O...H8Zrp95O...H8Wmp95O...H8ojp95O...H8pip95O...H8sfp95O...H8nep95O...H8lcp95O...H8Qbp95O...H8hbp95O...H8cbp95O...H8Zap95O...H8gZp95O...H8xZp95O...H8jZp95O...H8WZp95O...H8aZp95O...H8bYp95O...H8aYp95O...H8aYp95O...H8fYp95O...H8OXp95O...H8XXp95O...H8lWp95O...H8cWp95O...H8tVp95O...H8SVp95O...H8dVp95O...H8pVp95O...H8pVp95O...H8QUp95O...H8YUp95O...H8RUp95O...H8gTp95O...H8fTp95O...H8dTp95O...H8fRp95O...H8hQp95O...H8gOp95O...H8dMpmlq...oFFxpnNe...oFMxpWSG...oFUxp2JF...oFrypXOO...fN0yrHE8...H6g1eOpV...Ilg2pNVn...fNF8p8Pl...fNS8pqRj...fNg8paXJ...fNt8pCKV...fN68
