# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: counts what is left
    entries:
      - task: Mark "Walk the dog" as done
        steps:
          - action: { do: turn, target: { role: checkbox, nextTo: { label: Walk the dog } }, on: true }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ], fallbacks: [ GAlAOk ] }
            bounds: "[2,612][82,692]"
        effect:
          - { is: state, target: { label: Walk the dog }, state: on }
        screen: { package: com.example.web, anchors: [ { label: todos, role: text }, { label: item left, role: text } ], fallbacks: [ 1VJxbU, 8wnWLy ] }
        outline: pqQE...fNgHp3BD-lgnSgQpl5m...AkkVrlqr...AkkarWWO...5s6aps4T...Akkeptli...fNDipycG...fNIip2Hx...wnVip2Hx...UmVipK7a...wnbipK7a...UmbipIx5...wnmipIx5...UmmipBs9dwHDjyipuWK...zRgnpQdF...fNZppZtv...oFlppZtv...fNlppf5E...fNXspwfF...oFmspwfF...fNmspTiZ...fNbupaBa...oFjupaBa...fNju
      - check: the counter says that 1 item is left
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <n>, nextTo: { pattern: item left<or>items left } }, compare: =, value: "1", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, items left, no items, nothing left, none left, all done, out of date, outdated, out of sync, not updated, incorrect count, nan, undefined ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, none, zero, unknown, more than, at least ]
        newText: ignored
        outline: pqQE...fNgHp3BD-lgnSgQpl5m...AkkVplqr...AkkapWWO...5s6aps4T...Akkeetli...fNDirycG...fNIip2Hx...wnVip2Hx...UmVipK7a...wnbipK7a...UmbipIx5...wnmipIx5...UmmipBs9dwHDjyipuWK...zRgnpQdF...fNZppZtv...oFlppZtv...fNlppf5E...fNXspwfF...oFmspwfF...fNmspTiZ...fNbupaBa...oFjupaBa...fNju

  - test: lists the finished items
    entries:
      - task: Show only the finished items
        steps:
          - action: { do: tap, target: { label: Completed, role: button } }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ], fallbacks: [ GAlAOk ] }
            bounds: "[364,854][500,886]"
        effect:
          - { is: everyState, target: { path: ListView/View/CheckBox }, state: on }
        screen: { package: com.example.web, anchors: [ { label: todos, role: text } ], fallbacks: [ at051L ] }
        outline: pqQE...fNgHp3BD-lgnSgQps4T...AkkVptli...fNDZpqUs...fNJZp2Hx...wnUZp2Hx...UmUZpK7a...wnaZpK7a...UmaZpIx5...wnmZpIx5...UmmZpBs9dwHDjyZpuWK...zRgdpQdF...fNZgpZtv...oFlgpZtv...fNlgpf5E...fNXipwfF...oFmipwfF...fNmipTiZ...fNblpaBa...oFjlpaBa...fNjl
      - check: '"Pay rent" is the only item in the list'
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: count, target: { path: ListView/View/View }, compare: =, value: "1" }
          - { is: visible, target: { label: Pay rent } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, deleted, removed, no todos, no items, list is empty, more items, show more, load more, loading, next page ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, more ]
        outline: pqQE...fNgHp3BD-lgnSgQes4T...AkkVptli...fNDZpqUs...fNJZp2Hx...wnUZp2Hx...UmUZpK7a...wnaZpK7a...UmaZpIx5...wnmZpIx5...UmmZpBs9dwHDjyZpuWK...zRgdpQdF...fNZgpZtv...oFlgpZtv...fNlgpf5E...fNXipwfF...oFmipwfF...fNmipTiZ...fNblpaBa...oFjlpaBa...fNjl

  - test: puts a new item last
    entries:
      - task: Add an item called "Call mum"
        steps:
          - action: { do: type, text: Call mum, target: { label: What needs to be done?, id: new-todo, role: input } }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ], fallbacks: [ E4s9LN ] }
            bounds: "[2,340][718,471]"
          - action: { do: press, key: enter }
            screen: { package: com.example.web, anchors: [ { label: todos, role: text } ], fallbacks: [ E4s9LN ] }
        effect:
          - { is: visible, target: { label: Call mum } }
        screen: { package: com.example.web, anchors: [ { label: todos, role: text } ], fallbacks: [ DTic44 ] }
        outline: pqQE...fNgHp3BD-lgnSgQpl5m...AkkVplqr...Akkaps4T...Akkee_hV...Akkjptli...fNDnpcxb...fNHnpEsD...fNMnp2Hx...wnVnp2Hx...UmVnpK7a...wnbnpK7a...UmbnpIx5...wnmnpIx5...UmmnpBs9dwHDjynpuWK...zRgspmLA...fNbupOvy...oFlupOvy...fNlupTiZ...fNbxpaBa...oFjxpaBa...fNjx
      - check: '"Call mum" comes after "Pay rent" in the list'
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: before, target: { label: Pay rent }, other: { label: Call mum }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not saved, not added, deleted, removed, no todos, list is empty, reversed, reordered, out of sync ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, moved, unsaved ]
        newText: ignored
        outline: pqQE...fNgHp3BD-lgnSgQpl5m...AkkVplqr...Akkaes4T...Akkee_hV...Akkjptli...fNDnpcxb...fNHnpEsD...fNMnp2Hx...wnVnp2Hx...UmVnpK7a...wnbnpK7a...UmbnpIx5...wnmnpIx5...UmmnpBs9dwHDjynpuWK...zRgspmLA...fNbupOvy...oFlupOvy...fNlupTiZ...fNbxpaBa...oFjxpaBa...fNjx
