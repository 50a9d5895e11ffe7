# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: adds a joined tile to the score
    entries:
      - task: Swipe the board to the left, once
        steps:
          - action: { do: swipe, direction: left }
            screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ] }
        effect:
          - { is: visible, target: { label: "32" } }
        screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ] }
        outline: ptli...nbMGptli...fNmGpdev...fNmEptli...fNzGpxfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKrtli...zROWrtli...zROWetli...zROWptli...zRObptli...zRmbpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7
      - check: the score is 132
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: shows, target: { path: TextView, near: { label: SCORE } }, text: "132" }
        cues: [ error, failed, something went wrong, couldn't load, score reset ]
        rowCues: [ was, previous, last, not ]
        newText: ignored
        outline: ptli...nbMGetli...fNmGrdev...fNmEptli...fNzGpxfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKptli...zROWptli...zROWptli...zROWptli...zRObptli...zRmbpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7

  - test: keeps the best score
    entries:
      - task: Start a new game
        steps:
          - action: { do: tap, target: { label: New Game, role: button, nextTo: { label: Join the numbers and get to the } } }
            screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ] }
            bounds: "[405,222][640,302]"
        effect:
          - { is: visible, target: { label: "0" } }
          - { is: notVisible, target: { label: "16" } }
        screen: { package: com.example.web, anchors: [ { label: SCORE, role: text } ] }
      - check: the score is 0 and the best score is 120
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: shows, target: { label: SCORE }, text: "0" }
          - { is: shows, target: { label: BEST }, text: "120" }
        cues: [ error, failed, something went wrong, couldn't load ]
        rowCues: [ was, previous, last, not ]
        newText: ignored
        outline: ptli...nbMGetli...fNnGedev...fNnEetli...fNzGexfX...fNzEpVPO...zRUKpkvL...zRZLp_NA...zXuKp_NA...zRuKptli...zROhptli...zRmWpPTU...zRPpppd7...zReppfFE...zRrppflP...zRerpt-r...zRduppeW...zRK1prHd...zRe2pwTB...QXS5pwTB...fNS5p2ui...zRf7
