# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
tests:

  - test: folds a group away
    entries:
      - task: Collapse the pets group
        steps:
          - action: { do: tap, target: { label: Collapse operation, role: button, nextTo: { label: pets } } }
            screen: { package: com.example.web, anchors: [ { label: Authorize } ] }
            bounds: "[576,580][640,639]"
        effect:
          - { is: visible, target: { label: Expand operation, nextTo: { label: pets } } }
          - { is: notVisible, target: { containing: List pets } }
        screen: { package: com.example.web, anchors: [ { label: Authorize } ] }

  - test: shows an operation's parameters
    entries:
      - task: Open the operation that lists pets
        steps:
          - action: { do: tap, target: { label: GET /pets.json List pets, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Authorize } ] }
            bounds: "[52,683][604,741]"
        effect:
          - { is: visible, target: { label: Parameters } }
          - { is: visible, target: { id: get_pets_json_responses, nextTo: { label: Code } } }
        screen: { package: com.example.web, anchors: [ { label: Copy path to clipboard, role: text } ] }

  - test: takes a key
    entries:
      - task: Authorize with the key "abc123", and leave the dialog open
        steps:
          - action: { do: tap, target: { label: Authorize, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Authorize } ] }
            bounds: "[377,392][680,460]"
          - action: { do: type, text: abc123, target: { label: "Value:", id: api_key_value, role: input } }
            screen: { package: com.example.web, anchors: [ { label: Available authorizations, role: text } ] }
            bounds: "[82,564][542,636]"
          - action: { do: press, key: enter }
            screen: { package: com.example.web, anchors: [ { label: Available authorizations, role: text } ] }
        effect:
          - { is: visible, target: { label: Available authorizations } }
        screen: { package: com.example.web, anchors: [ { label: Available authorizations, role: text }, { label: Authorized, role: text } ] }
