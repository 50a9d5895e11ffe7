# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Privates DNS steht auf Automatisch
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: shows, target: { id: summary, nextTo: { label: Privates DNS }, withoutId: { label: Privates DNS } }, text: Automatisch }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, dns deaktiviert, dns ausgeschaltet, dns nicht verfügbar, nicht gespeichert, zurückgesetzt, vom administrator, nicht erreichbar, kein zugriff ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, aus, deaktiviert, manuell, hostname, ausgeschaltet ]
        newText: ignored
        outline: pQW4K-5KHgJpjNU...01EFpTQ-PG3TuPRpgM5BVNTuQTpKrKPG3TuOWpAc3BVNTuOYpDH7PG3nvUcpFrzPG3TuXfp_wGBVNTuMhpJivPG3TuSlp_wGBVNTuMmpP-FPG3TuNqpT9IBVNTuNsr5C3PG3eMLveZR0BVNeMIxpfL2PG3eMR0p3nPBVNeME2pPDaPG3eMT6pugwBVNeMY7
