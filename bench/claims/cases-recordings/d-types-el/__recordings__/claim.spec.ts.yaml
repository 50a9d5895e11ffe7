# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Η επιλογή «Άλλος» βρίσκεται στην ενότητα λογαριασμών τρίτων
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: under, target: { label: Άλλος }, heading: { label: ΛΟΓΑΡΙΑΣΜΟΙ ΤΡΙΤΩΝ } }
        cues: [ σφάλμα, αποτυχία φόρτωσης, δεν αποκρίνεται ]
        rowCues: [ δεν, όχι, μη, ποτέ, ήταν ]
        newText: ignored
        outline: psY4...LDFGpR4Z...YfdGpM2SPG3iMgKp1z1PG3iMIOeAFuPG3iMgUebcoPG3iMHYpcTbPG3iMgdpiDJPG3iMSh
