# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: le point d'accès est désactivé
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: Désactivé, nextTo: { pattern: Point d'accès<words> } } }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, un problème, réessayer, réessayez, aucune connexion, introuvable, expiré, arrêté, ne répond pas, cessé de fonctionner, point d'accès activé, point d'accès actif, point d'accès wi-fi activé, partage de connexion activé, partage de connexion actif, activation du point d'accès, appareil connecté, appareils connectés ]
        rowCues: [ pas, non, ne, aucun, jamais, indisponible, était, activé, activée, actif, active, activation, connecté, connectés, en cours ]
        newText: ignored
        outline: p9oBK-5KHgJpQUo...01EFpTQ-PG3TuPRpgM5BVNTuQTpxUmPG3TuOWpAc3BVNTuOYpfo3PG3nvUcr0NaPG3TuXfeExPBVNTuMhp6uBPG3TuSlpExPBVNTuMmpP-FPG3TuNqpa89BVNTuNspIQ7PG3eMLvpPFwBVNeMIxpavIPG3eMR0pwTjBVNeME2pKSvPG3eMT6pLjUBVNeMY7
