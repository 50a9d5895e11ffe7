# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: « Autre » se trouve dans la section des comptes tiers
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: under, target: { label: Autre }, heading: { pattern: COMPTES TIERS<or>COMPTE TIERS } }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, un problème, réessayer, réessayez, aucune connexion, pas de connexion, introuvable, expiré, arrêté, ne répond pas, aucun compte tiers, non pris en charge, indisponible, comptes tiers désactivés, déplacé, supprimé ]
        rowCues: [ pas, non, aucun, jamais, était, désactivé ]
        newText: ignored
        outline: pe88...LDFFpB5D...YfdFpgPBPG3iMgJp1z1PG3iMIOeAGjPG3iMgTeUiWPG3iMHYpkGhPG3iMgcpQAXPG3iMSh
