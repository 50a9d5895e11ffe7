# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: die Seite „Manuelles Konto“ ist geöffnet
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: visible, target: { label: Manuelles Konto } }
        cues: [ fehler, fehlgeschlagen, konnte nicht, kann nicht, nicht möglich, schiefgelaufen, erneut versuchen, wiederholen, keine verbindung, nicht gefunden, abgelaufen, beendet, reagiert nicht, seite nicht verfügbar, zugriff verweigert, keine berechtigung, gesperrt, zeitüberschreitung, erneut anmelden, error, failed ]
        rowCues: [ nicht, kein, keine, nie, nicht verfügbar, war, geschlossen, löschen, hilfe ]
        newText: ignored
        outline: rjNU...LDFGeCgD...YfdGpi7YPG3iMgKp1z1PG3iMIOp9kzPG3iMgUpudEPG3iMHYp4LlPG3iMgdp0-mPG3iMSh
