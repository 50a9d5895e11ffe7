# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: nel dock in basso ci sono tre app
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: count, target: { path: ViewGroup/ViewGroup/TextView }, compare: =, value: "3", inView: true }
        cues: [ errore, non riuscito, non riuscita, fallito, impossibile, andato storto, un problema, riprova, nessuna connessione, non trovato, scaduto, interrotta, interrotto, non risponde, arrestata, elemento rimosso, app rimossa, disinstallata, non installata, app aggiunta, caricamento ]
        rowCues: [ non, no, nessuna, mai, non disponibile, era, rimossa, rimosso, nascosta, cartella ]
        newText: ignored
        outline: poSlVT6f5gIpiNb6Sfb_NIpNgk...0PJqpcQE...0PYqpDrV...0Pnqp1SR...0P2qp6DJ_E_LfggpvGG...YfJ0plHA...YfY0puQ2...Yfn0pddAeVfifg7pCQ7RIwZtJ7p42tVIKRTv7pCcsmmhA727
