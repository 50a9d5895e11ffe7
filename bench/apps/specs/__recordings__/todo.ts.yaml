# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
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
      - check: the counter says that 1 item is left
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: shows, target: { path: TextView, nextTo: { pattern: item left<or>items left } }, text: "1" }
        cues: [ error, failed, couldn't save, couldn't load, something went wrong, no items left, all done ]
        rowCues: [ not, was, no ]
        newText: ignored
        outline: pqQE...fNgHp3BD-lgnSgQpl5m...AkkVplqr...AkkapWWO...5s6aps4T...Akkeetli...fNDirycG...fNIip2Hx...wnVip2Hx...UmVipK7a...wnbipK7a...UmbipIx5...wnmipIx5...UmmipBs9dwHDjyipuWK...zRgnpQdF...fNZppZtv...oFlppZtv...fNlppf5E...fNXspwfF...oFmspwfF...fNmspTiZ...fNbupaBa...oFjupaBa...fNju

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
      - check: '"Pay rent" is the only item in the list'
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: count, target: { path: ListView/View/View }, compare: =, value: "1" }
          - { is: visible, target: { label: Pay rent } }
        cues: [ no items, nothing to do, error, failed, couldn't load, something went wrong, loading, show more ]
        rowCues: [ deleted, removed ]
        newText: ignored
        outline: pqQE...fNgHp3BD-lgnSgQes4T...AkkVptli...fNDZpqUs...fNJZp2Hx...wnUZp2Hx...UmUZpK7a...wnaZpK7a...UmaZpIx5...wnmZpIx5...UmmZpBs9dwHDjyZpuWK...zRgdpQdF...fNZgpZtv...oFlgpZtv...fNlgpf5E...fNXipwfF...oFmipwfF...fNmipTiZ...fNblpaBa...oFjlpaBa...fNjl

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
      - check: '"Call mum" comes after "Pay rent" in the list'
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: before, target: { label: Pay rent }, other: { label: Call mum }, side: above }
        cues: [ error, failed, couldn't save, couldn't load, something went wrong ]
        rowCues: [ deleted, removed ]
        newText: ignored
        outline: pqQE...fNgHp3BD-lgnSgQpl5m...AkkVplqr...Akkaes4T...Akkee_hV...Akkjptli...fNDnpcxb...fNHnpEsD...fNMnp2Hx...wnVnp2Hx...UmVnpK7a...wnbnpK7a...UmbnpIx5...wnmnpIx5...UmmnpBs9dwHDjynpuWK...zRgspmLA...fNbupOvy...oFlupOvy...fNlupTiZ...fNbxpaBa...oFjxpaBa...fNjx
