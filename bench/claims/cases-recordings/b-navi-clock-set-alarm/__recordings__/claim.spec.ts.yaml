# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the chosen time is a quarter past ten
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { id: material_hour_tv, withoutId: { pattern: <n>, path: View:1 } }, compare: =, value: "10", decimal: . }
          - { is: number, target: { id: material_minute_tv, withoutId: { pattern: <n>, path: View:2 } }, compare: =, value: "15", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, invalid, valid time, not selected, no time selected, not set, time changed, time reset, reverted, out of range ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, previous, old, cleared, unset ]
        newText: ignored
        outline: pW4pw3kTFRWetli73vo1UcrBae...HQecetliLhjo1ocrtOPHnHFQ3crlugGxTmb3arxNyU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...Yfyypo3E8A8Q9O9pT9BlAqQ9s9peoXWcwQ959
