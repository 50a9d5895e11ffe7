# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: o Gmail está na tela inicial
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: visible, target: { label: Gmail } }
          - { is: visible, target: { pattern: Início<or>Tela inicial } }
        cues: [ erro, falha, falhou, não foi possível, não conseguiu, impossível, deu errado, tente novamente, tentar novamente, sem conexão, não encontrado, expirou, expirado, parou, não está instalado, desinstalado, item removido, removido da tela inicial, não está respondendo, app indisponível ]
        rowCues: [ não, sem, nunca, não pode, indisponível, era, removido, desativado, instalar ]
        newText: ignored
        outline: pKePVT6f5gGpKJg6Sfb_LGrNgk...0PKpecQE...0PYpr6qz...0Pnpr1SR...0P1peUhF...LfggpxYx...YfK0pRS8...YfY0puQ2...Yfn0pPB_...Yf10p6AQeVfifg6pCQ7RIwZtJ6pWXPVIKRTu6pCcsmmhA726
