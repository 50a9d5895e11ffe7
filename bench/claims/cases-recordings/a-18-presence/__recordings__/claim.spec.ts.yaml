# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Le formulaire a un champ Nom et un champ Clé
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Nom<or>Name } }
          - { is: visible, target: { pattern: Clé<or>Key } }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, un problème, réessayer, réessayez, pas de connexion, aucune connexion, introuvable, expiré, expirée, arrêté, ne répond pas, formulaire indisponible, champ supprimé, champ masqué, accès refusé, error, failed ]
        rowCues: [ ne, pas, non, aucun, jamais, indisponible, était, masqué, supprimé ]
        outline: pjoq...LDFFpS54...YfaFr1z1JxmHQgLeaumE4FmLgQepi8q9wmLgVpu_k2DJopgb
