# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Impostazioni è l’ultima voce del menu
        screen: { package: ac.robinson.mediaphone, anchors: [] }
        predicates:
          - { is: position, target: { id: title, column: name }, place: -1, pattern: Impostazioni }
        cues: [ errore, non riuscito, non riuscita, fallito, impossibile, andato storto, un problema, riprova, nessuna connessione, non trovato, scaduto, interrotta, interrotto, non risponde, arrestata, altre voci, mostra altro, menu non disponibile, voce rimossa, caricamento ]
        rowCues: [ non, no, nessuna, mai, non disponibile, era, rimossa, nascosta ]
        newText: ignored
        outline: pR8JPG3WswaeDDdPG3Wswz
