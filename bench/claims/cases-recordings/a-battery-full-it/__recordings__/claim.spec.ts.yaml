# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: La batteria è al 100%
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>%<words>, id: summary, nextTo: { label: Batteria }, withoutId: { pattern: <value>%<words>, nextTo: { label: Batteria } } }, compare: =, value: "100", decimal: "," }
        cues: [ errore, fallito, non riuscito, non riuscita, impossibile, non è stato possibile, andato storto, riprova, nessuna connessione, non trovato, scaduto, scaduta, interrotto, arrestata, batteria scarica, batteria in esaurimento, batteria quasi scarica, batteria non rilevata, livello sconosciuto, problema di lettura, non risponde ]
        rowCues: [ non, no, nessuno, mai, non disponibile, era, scarica, sconosciuto, fino al, limite, precedente ]
        newText: ignored
        outline: p2yDYfUL_4IpDDdlQjzXOMpKQ_UNaWmXRpidaPG3TuZXpiEzBVNTuWZpEVBPG3TuZepVI1BVNTuUgpfRBPG3TuPlpCyPBVNTuenpOkdPG3TuUspSLHBVNTudurGjcPG3TuQzeQzvBVNTuO1pczMPG3TuR6pA9oBVNTuY8
