# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: la batterie est à 100 %
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>%<words><or><value> %<words>, id: summary, nextTo: { label: Batterie }, withoutId: { pattern: <value>%<words><or><value> %<words>, nextTo: { label: Batterie } } }, compare: =, value: "100", decimal: "," }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, problème, réessayer, réessayez, aucune connexion, introuvable, expiré, arrêté, ne répond pas, batterie faible, batterie déchargée, batterie non détectée, niveau inconnu, batterie indisponible, batterie critique, batterie absente ]
        rowCues: [ ne, pas, non, jamais, indisponible, était, faible, inconnu, déchargée, jusqu'à, limite ]
        newText: ignored
        outline: pSnrYfUL_4Iphe9lQjzXOMpT_QUNaWmXRp9oBPG3TuZXpZVEBVNTuWZpik5PG3TuZep_SEBVNTuUgp2ClPG3TuPlprqtBVNTuenpG2DPG3TuUspXydBVNTuduriUXPG3TuQzeQzvBVNTuO1pEO9PG3TuR6phSMBVNTuY8
