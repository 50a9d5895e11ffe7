# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: makes no JPG of an empty pad
    entries:
      - task: Try to save as JPG
        steps:
          - action: { do: tap, target: { label: Save as JPG, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Fork me on GitHub } ], fallbacks: [ 4akikS ] }
            bounds: "[346,837][657,890]"
        effect:
          - { is: visible, target: { pattern: <words>provide<words>signature<words> } }
        screen: { package: com.example.web, anchors: [ { label: 'The page at "http://app.localhost" says:', role: text }, { label: OK } ], fallbacks: [ q2YdIC, ktnqnU ] }
        outline: p1CNEvkjSgberFGb5ujSghpeoXvz7-tzl
      - check: the app says to provide a signature first
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <word> provide <word> signature first<words><or>Provide <word> signature first<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, signature saved, signature accepted, signature received, already signed, no signature needed, not required, no longer required, optional, disregard ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, don't, already, saved ]
        newText: ignored
        outline: p1CNEvkjSgberFGb5ujSghpeoXvz7-tzl

  - test: undoes a stroke
    entries:
      - task: "Swipe right on #canvas-wrapper"
        steps:
          - action: { do: swipe, direction: right, target: { id: canvas-wrapper } }
            screen: { package: com.example.web, anchors: [ { label: Fork me on GitHub } ] }
            bounds: "[66,374][654,710]"
      - task: Undo the line, and try to save as PNG
        thisTestOnly: true
        steps:
          - action: { do: tap, target: { label: Undo, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Fork me on GitHub } ], fallbacks: [ 4akikS ] }
            bounds: "[74,837][341,890]"
          - action: { do: tap, target: { label: Save as PNG, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Fork me on GitHub } ], fallbacks: [ 4akikS ] }
            bounds: "[346,778][657,831]"
        effect:
          - { is: visible, target: { pattern: <words>provide<words>signature<words> } }
        screen: { package: com.example.web, anchors: [ { label: 'The page at "http://app.localhost" says:', role: text }, { label: OK } ], fallbacks: [ q2YdIC, ktnqnU ] }
        outline: p1CNEvkjSgberFGb5ujSghpeoXvz7-tzl
      - check: a message asks for a signature
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Please <word> a signature first<words><or>Please <word> your signature first<words><or>Please <word> a signature.<words><or>Please <word> your signature.<words><or>Please <word> a signature before<words><or>Please <word> your signature before<words><or>Provide a signature first<words><or>Please sign first<words> } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, signature saved, signature accepted, signature received, already signed, no signature needed, not required, no longer required, optional, disregard ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, don't, already, saved ]
        newText: ignored
        outline: p1CNEvkjSgberFGb5ujSghpeoXvz7-tzl
