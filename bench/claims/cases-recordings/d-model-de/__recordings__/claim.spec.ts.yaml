# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Als Modellname ist gpt-4o-mini eingetragen
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: shows, target: { label: Modellname }, text: gpt-4o-mini }
        cues: [ laden fehlgeschlagen, reagiert nicht, etwas ist schiefgelaufen ]
        rowCues: [ kein, nie, war, ungültig, entfernt ]
        newText: ignored
        outline: pMH6...LxJJptF3...LxHMp0g0...LxRNpTim...LxHRpa-B...LxZUpJ2b...cEMWpa3o...cEJdpTuC...t45dew_6...cEKhp2ux...LxXnpZU1...LxJqpDk7...LxMtpaTF...LxVupfsd...LxOypv-x...LxU0pxd1...LxN3p0Bs...LxT5pvc_...LxN9pwnq...oFEFpy6F...fNNF
