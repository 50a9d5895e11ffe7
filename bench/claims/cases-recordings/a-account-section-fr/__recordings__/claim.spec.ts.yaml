# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: « Autre » se trouve dans la section des comptes tiers
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: under, target: { label: Autre }, heading: { pattern: Comptes tiers<or>Compte tiers<or>Comptes de tiers } }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, un problème, réessayer, réessayez, aucune connexion, pas de connexion, introuvable, expiré, arrêté, ne répond pas, comptes tiers indisponibles, comptes tiers désactivés, non pris en charge, déplacé, hors ligne, accès refusé ]
        rowCues: [ pas, non, aucun, jamais, indisponible, était, supprimé, désactivé, masqué ]
        newText: ignored
        outline: pe88...LDFGpB5D...YfdGpgPBPG3iMgKp1z1PG3iMIOeAGjPG3iMgUeUiWPG3iMHYpkGhPG3iMgdp6S2PG3iMSh
