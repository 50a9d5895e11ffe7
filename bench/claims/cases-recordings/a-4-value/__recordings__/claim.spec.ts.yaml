# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the picker is set to 5:00 PM
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { id: material_hour_tv, withoutId: { pattern: <n>, path: View:1 } }, compare: =, value: "5", decimal: . }
          - { is: number, target: { id: material_minute_tv, withoutId: { pattern: <n>, path: View:2 } }, compare: =, value: "0", decimal: . }
          - { is: state, target: { label: PM }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, invalid time, valid time, time reset, time cleared, discarded, reverted, not set, out of range ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, previous, unset ]
        newText: ignored
        outline: pW4pw3kTFRWetli73vo1UcrBae...HQecetliLhjo1ocrtOPHnHFQ3crlugGxTmb3aexNyU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...Yfyypo3E8A8Q9O9pT9BlAqQ9s9peoXWcwQ959
