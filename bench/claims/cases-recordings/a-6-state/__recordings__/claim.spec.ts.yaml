# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: PM is selected
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: PM }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, invalid, not selected, unselected, deselected, am selected, changed to am, switched to am, 24-hour, valid time ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, disabled ]
        newText: ignored
        outline: pW4pw3kTFRWptli73vo1UcpBae...HQecptliLhjo1ocptOPHnHFQ3cplugGxTmb3aexNyU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...Yfyypo3E8A8Q9O9pT9BlAqQ9s9peoXWcwQ959
