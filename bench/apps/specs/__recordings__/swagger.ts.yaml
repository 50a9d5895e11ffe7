# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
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
      - check: '"List visits" is listed, and "List pets" is not'
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <word> /<word> List visits } }
          - { is: screenLacks, text: List pets }
        cues: [ failed to load, fetch error, unable to render, no operations defined, error, loading, unauthorized ]
        rowCues: [ removed, hidden, not ]
        outline: pK3q...QXgHpIHj...8mvRpP2JXJPoFgYpqKz...fNJYp46Q...Dj2YpK40Yj1oFgcp7Ht...fNKcpFMy...Dj2cekI5...DjdgrCOF...Dj4g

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
      - check: there is a parameter named limit
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: under, target: { label: limit }, heading: { label: Parameters } }
          - { is: before, target: { label: limit, path: TextView }, other: { label: limit, path: View }, side: left }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, problem, failure, crashed, timed out, cannot load, not responding, no parameters, could not render, resolver error ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed ]
        newText: ignored
        outline: pK3q...QXgHpIHj...8mvRpEkQXJPoFgYpqKz...fNJYpFMy...Dj2YpIM6...DjacpD6F...oFycpD6F...DjycpwS8...Dj4ce8fF...oFOgryqI...Djvgpaum...RDPlpyzK...RDolrIJZ...RDPpe5Na...fNOorEXj...fNPqrH8s...fNPre5Na...RDoppK92...fNgzp5vs...RDO4pyzK...RDg4pN55...RDx4ptli...RDO8pCjr...RDg8pCjr...fNg8pINp...RDx8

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
      - check: the dialog says "Authorized" and offers to log out
        thisTestOnly: true
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { label: Available authorizations } }
          - { is: visible, target: { label: Authorized } }
          - { is: visible, target: { pattern: Remove authorization<or>Logout } }
        cues: [ unauthorized, not authorized, authorization failed, auth error, invalid key, expired, revoked, denied, logged out, error, failed, try again, invalid ]
        rowCues: [ not, was, no longer, pending ]
        outline: pK3q...QXgHpIHj...DjvReW9N...fNcVp6t2...oFgbei3x...fNgepCSe...fNKhpRem...oFRhp9tH...fNIjpWU_...oFOjrQXg...oFKlr1P5...oFTlefjJ...DjWnr2ji...DjpnpEkQXJPoFgYpqKz...fNJYpFMy...Dj2YpIM6...DjdcpwS8...Dj4cpr62...DjdgpIwo...Dj4hpK40Yj1oFglp7Ht...fNKlpFMy...Dj2lpkI5...DjdppCOF...Dj4p
