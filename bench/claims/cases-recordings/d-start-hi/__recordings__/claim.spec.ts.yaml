# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: टाइमर शुरू करने का बटन नहीं दिख रहा है
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: notVisible, target: { pattern: शुरू करें<or>शुरू<or>चालू करें<or>प्रारंभ करें<or>Start } }
          - { is: state, target: { label: टाइमर }, state: selected }
        cues: [ शुरू करें, शुरू, चालू करें, प्रारंभ, start, गड़बड़ी ]
        rowCues: [ नहीं, उपलब्ध नहीं, था ]
        outline: p7-H4r4YfIDpEga1q9VG8DpxjID77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrrzUecn2ZOG7rzUeeYrSwG8rTDdHOuZOT7rTDdeYrSwT8r7-H8xvZOg7e7-HXKwSwg8rS4WOqtZOs7rS4WeYrSws8rR0LcyjZO57rR0LeYrSw58
