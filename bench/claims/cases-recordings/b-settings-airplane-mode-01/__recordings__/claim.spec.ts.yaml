# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: sur l'écran d'accueil, il y a un raccourci vers l'appli Paramètres
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: visible, target: { label: Paramètres } }
          - { is: visible, target: { label: Accueil } }
        cues: [ erreur, échec, échoué, impossible, n'a pas pu, un problème, réessayer, réessayez, aucune connexion, introuvable, expiré, arrêté, ne répond pas, cessé de fonctionner, élément supprimé, raccourci supprimé, désinstallée, pas installée, raccourci indisponible, application désactivée ]
        rowCues: [ pas, non, ne, aucun, jamais, indisponible, était, supprimé, supprimée, désactivé, désactivée, masqué ]
        newText: ignored
        outline: p6mz6Sf50hEehe9...0PIrruQ2...0PUrrcQE...0PgreY6z...LfggpMuT...YfIzpF_N...YfUzpcQE...YfgzpuQ2...Yfrzp7rN...Yf3zpT_QeVfifg6pnSuRIwZtI6p6m0VIKRTw6pCcsmmhA736
