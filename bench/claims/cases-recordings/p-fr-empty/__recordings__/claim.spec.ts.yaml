# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: La liste des téléchargements est vide
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { label: Téléchargements } }
          - { is: visible, target: { pattern: <words>téléchargements<words>ici<words><or>Aucun téléchargement<words> } }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, problème, réessayer, réessayez, aucune connexion, introuvable, expiré, arrêté, téléchargement en cours, téléchargement terminé, fichier téléchargé, en attente, en pause, chargement, restantes, ne répond pas, stockage indisponible, accès refusé, masqués ]
        rowCues: [ ne, pas, non, jamais, indisponible, était, en cours, terminé, téléchargé ]
        newText: doubted
        outline: eVeP...PyKFrhe9_TvHA0Frc2oXO8HA7Fp4P2...MXgIeNQgAspzXgjrFm2rR6zXgm
