# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
tests:

  - test: counts what is left
    entries:
      - task: Mark "Walk the dog" as done
        steps:
          - action: { do: turn, target: { role: checkbox, nextTo: { label: Walk the dog } }, on: true }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ] }
            bounds: "[2,612][82,692]"
        effect:
          - { is: state, target: { label: Walk the dog }, state: on }
        screen: { package: com.example.web, anchors: [ { label: todos, role: text }, { label: item left, role: text } ] }

  - test: lists the finished items
    entries:
      - task: Show only the finished items
        steps:
          - action: { do: tap, target: { label: Completed, role: button } }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ] }
            bounds: "[364,854][500,886]"
        effect:
          - { is: gone, target: { label: Buy milk } }
          - { is: gone, target: { label: Walk the dog } }
        screen: { package: com.example.web, anchors: [ { label: todos, role: text } ] }

  - test: puts a new item last
    entries:
      - task: Add an item called "Call mum"
        steps:
          - action: { do: type, text: Call mum, target: { label: What needs to be done?, id: new-todo, role: input } }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ] }
            bounds: "[2,340][718,471]"
          - action: { do: press, key: enter }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ] }
        effect:
          - { is: state, target: { label: Call mum }, state: off }
          - { is: visible, target: { label: Call mum } }
        screen: { package: com.example.web, anchors: [ { label: todos, role: text } ] }
