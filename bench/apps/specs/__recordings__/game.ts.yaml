# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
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
