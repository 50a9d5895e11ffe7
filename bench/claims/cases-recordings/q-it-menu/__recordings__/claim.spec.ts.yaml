# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Impostazioni è l'ultima voce del menu
        screen: { package: ac.robinson.mediaphone, anchors: [] }
        predicates:
          - { is: position, target: { id: title, column: name }, place: -1, pattern: Impostazioni }
        cues: [ errore, non riuscito, fallito, impossibile, non è stato possibile, andato storto, riprova, nessuna connessione, non trovato, scaduto, interrotto, non risponde, continua a bloccarsi, arresto anomalo, menu non disponibile, impostazioni non disponibili, altre voci, mostra altro, caricamento, accesso negato ]
        rowCues: [ non, no, nessuno, mai, non disponibile, era, rimosso, nascosto, spostato ]
        newText: ignored
        outline: pR8JPG3WswaeDDdPG3Wswz
