# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: adds a joined tile to the score
    entries:
      - task: Swipe the board to the left, once
        steps:
          - action: { do: swipe, direction: left }
            screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ], fallbacks: [ acwtaf ] }
        effect:
          - { is: visible, target: { label: "32" } }
        screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ], fallbacks: [ acwtaf ] }
        outline: ptli...nbMGptli...fNmGpdev...fNmEptli...fNzGpxfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKrtli...zROWrtli...zROWetli...zROWptli...zRObptli...zRmbpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7
      - check: the score is 132
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <n>, path: TextView, near: { label: SCORE } }, compare: =, value: "132", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, score reset, score cleared, invalid score, not counted, not updated, out of date, undone, nan, undefined ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, previous, last, target, high, reset ]
        newText: ignored
        outline: ptli...nbMGetli...fNmGrdev...fNmEptli...fNzGpxfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKptli...zROWptli...zROWptli...zROWptli...zRObptli...zRmbpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7

  - test: keeps the best score
    entries:
      - task: Start a new game
        steps:
          - action: { do: tap, target: { label: New Game, role: button, nextTo: { label: Join the numbers and get to the } } }
            screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ], fallbacks: [ acwtaf ] }
            bounds: "[405,222][640,302]"
        effect:
          - { is: number, target: { pattern: <n>, path: TextView, near: { label: SCORE } }, compare: =, value: "0", decimal: . }
        screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ], fallbacks: [ 7XjmrK ] }
        outline: ptli...nbMGetli...fNnGrdev...fNnEptli...fNzGpxfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7
      - check: the score is 0 and the best score is 120
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <n>, path: TextView, near: { label: SCORE } }, compare: =, value: "0", decimal: . }
          - { is: number, target: { pattern: <n>, path: TextView, near: { pattern: BEST<or>Best score } }, compare: =, value: "120", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, best score reset, scores cleared, invalid score, not saved, not updated, out of date, game restored, nan, undefined ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, previous, last, target, cleared ]
        newText: ignored
        outline: ptli...nbMGetli...fNnGrdev...fNnEetli...fNzGrxfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKptli...zROhptli...zRmWpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7
