# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Impostazioni è l'ultima voce del menu
        screen: { package: ac.robinson.mediaphone, anchors: [] }
        predicates:
          - { is: position, target: { id: title, column: name }, place: -1, pattern: Impostazioni }
        cues: [ errore, fallito, non riuscito, non riuscita, impossibile, non è stato possibile, andato storto, riprova, nessuna connessione, non trovato, scaduto, scaduta, interrotto, arrestata, non risponde, menu non disponibile, altre voci, mostra altro, continua a bloccarsi, caricamento ]
        rowCues: [ non, no, nessuno, mai, non disponibile, era, rimosso, nascosto, disattivato ]
        newText: ignored
        outline: pR8JPG3WswaeDDdPG3Wswz
