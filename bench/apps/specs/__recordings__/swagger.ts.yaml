# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: folds a group away
    entries:
      - task: Collapse the pets group
        steps:
          - action: { do: tap, target: { label: Collapse operation, role: button, nextTo: { label: pets } } }
            screen: { package: com.example.web, anchors: [ { label: Authorize } ], fallbacks: [ YQO3FL ] }
            bounds: "[576,580][640,639]"
        effect:
          - { is: visible, target: { pattern: Expand<words>, nextTo: { label: pets } } }
        screen: { package: com.example.web, anchors: [ { label: Authorize } ], fallbacks: [ 3is6lh ] }
        outline: pK3q...QXgHpIHj...8mvRrP2JXJPoFgYrqKz...fNJYe46Q...Dj2YpK40Yj1oFgcp7Ht...fNKcpFMy...Dj2cpkI5...DjdgpCOF...Dj4g
      - check: '"List visits" is listed, and "List pets" is not'
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { containing: List visits, pattern: <words>List visits } }
          - { is: screenLacks, text: List pets }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, list pets, no operations, no api definition, invalid definition, unauthorized, access denied, forbidden, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, deleted, hidden ]
        outline: pK3q...QXgHpIHj...8mvRpP2JXJPoFgYpqKz...fNJYp46Q...Dj2YpK40Yj1oFgcp7Ht...fNKcpFMy...Dj2cekI5...DjdgrCOF...Dj4g

  - test: shows an operation's parameters
    entries:
      - task: Open the operation that lists pets
        steps:
          - action: { do: tap, target: { label: GET /pets.json List pets, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Authorize } ], fallbacks: [ YQO3FL ] }
            bounds: "[52,683][604,741]"
        effect:
          - { is: visible, target: { label: Parameters, or: { label: Try it out, or: { label: Responses } } } }
        screen: { package: com.example.web, anchors: [ { label: Copy path to clipboard, role: text } ], fallbacks: [ adjKfU ] }
        outline: pK3q...QXgHpIHj...8mvRpEkQXJPoFgYpqKz...fNJYpFMy...Dj2YpIM6...DjacpD6F...oFycpD6F...DjycpwS8...Dj4ce8fF...oFOgeyqI...Djvgpaum...RDPlpyzK...RDolpIJZ...RDPpp5Na...fNOopEXj...fNPqpH8s...fNPrp5Na...RDopeK92...fNgzp5vs...RDO4pyzK...RDg4pN55...RDx4ptli...RDO8pCjr...RDg8pCjr...fNg8pINp...RDx8
      - check: there is a parameter named limit
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: under, target: { label: limit }, heading: { label: Parameters } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no parameters, unknown parameter, parameter removed, no longer supported, no operations, no api definition, invalid definition, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, deleted, renamed, unsupported ]
        newText: ignored
        outline: pK3q...QXgHpIHj...8mvRpEkQXJPoFgYpqKz...fNJYpFMy...Dj2YpIM6...DjacpD6F...oFycpD6F...DjycpwS8...Dj4ce8fF...oFOgryqI...Djvgpaum...RDPlpyzK...RDolrIJZ...RDPpe5Na...fNOorEXj...fNPqrH8s...fNPrr5Na...RDoppK92...fNgzp5vs...RDO4pyzK...RDg4pN55...RDx4ptli...RDO8pCjr...RDg8pCjr...fNg8pINp...RDx8

  - test: takes a key
    entries:
      - task: Authorize with the key "abc123", and leave the dialog open
        steps:
          - action: { do: tap, target: { label: Authorize, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Authorize } ], fallbacks: [ YQO3FL ] }
            bounds: "[377,392][680,460]"
          - action: { do: type, text: abc123, target: { label: "Value:", id: api_key_value, role: input } }
            screen: { package: com.example.web, anchors: [ { label: Available authorizations, role: text } ], fallbacks: [ h5Nj2Y ] }
            bounds: "[82,564][542,636]"
          - action: { do: press, key: enter }
            screen: { package: com.example.web, anchors: [ { label: Available authorizations, role: text } ], fallbacks: [ h5Nj2Y ] }
        effect:
          - { is: visible, target: { label: Available authorizations } }
        screen: { package: com.example.web, anchors: [ { label: Available authorizations, role: text }, { label: Authorized, role: text } ], fallbacks: [ xrym3d, f07N7X ] }
        cues: [ failed, error, invalid, unauthorized, not authorized, could not, try again ]
        outline: pK3q...QXgHpIHj...DjvReW9N...fNcVp6t2...oFgbpi3x...fNgepCSe...fNKhpRem...oFRhp9tH...fNIjpWU_...oFOjpQXg...oFKlp1P5...oFTlpfjJ...DjWnp2ji...DjpnpEkQXJPoFgYpqKz...fNJYpFMy...Dj2YpIM6...DjdcpwS8...Dj4cpr62...DjdgpIwo...Dj4hpK40Yj1oFglp7Ht...fNKlpFMy...Dj2lpkI5...DjdppCOF...Dj4p
      - check: the dialog says "Authorized" and offers to log out
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: before, target: { pattern: <words>authorizations }, other: { label: Authorized }, side: above }
          - { is: before, target: { pattern: <words>authorizations }, other: { pattern: Remove authorization<or>Logout<or>Log out<or>Sign out }, side: above }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, unauthorized, unauthorised, not authorized, not authorised, logged out, signed out, revoked, invalid, denied, rejected, forbidden, authorization removed, apply credentials ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, pending, disabled, previously ]
        newText: ignored
        outline: pK3q...QXgHpIHj...DjvReW9N...fNcVp6t2...oFgbei3x...fNgepCSe...fNKhpRem...oFRhp9tH...fNIjpWU_...oFOjrQXg...oFKlr1P5...oFTlefjJ...DjWnr2ji...DjpnpEkQXJPoFgYpqKz...fNJYpFMy...Dj2YpIM6...DjdcpwS8...Dj4cpr62...DjdgpIwo...Dj4hpK40Yj1oFglp7Ht...fNKlpFMy...Dj2lpkI5...DjdppCOF...Dj4p
