# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: la schermata Home mostra la data di martedì 12 novembre
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: mar 12 nov<or>martedì 12 novembre } }
          - { is: visible, target: { label: Home } }
        cues: [ data non disponibile ]
        rowCues: [ non, no, nessuna, impossibile, mai, era, ieri, domani ]
        newText: ignored
        outline: etb16Sf50hEpDDd...0PIrpuQ2...0PUrpcQE...0Pgre6DJ...LfggpvGG...YfIzplHA...YfUzpcQE...YfgzpuQ2...YfrzpEDF...Yf3zpNLveVfifg6pCQ7RIwZtI6p42tVIKRTw6pCcsmmhA736
