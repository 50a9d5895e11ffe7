# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: A aba Relógio está aberta
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: Relógio }, state: selected }
        cues: [ erro, falha, falhou, não foi possível, impossível, deu errado, tente novamente, tentar novamente, sem conexão, não encontrado, expirou, expirado, parou, não está respondendo, falhas, indisponível, aba fechada, carregando, não disponível, acesso negado ]
        rowCues: [ não, sem, nunca, era, estava, fechada, fechado, desativado, desativada ]
        newText: ignored
        outline: pPB_4r4YfHFphpU1q9VG9FpZGZfEJnvRLp-922wVnvSQp05VO06o9g0ralMcn2ZOG7ralMeYrSwG9rPB_HOuZOT7ePB_XKwSwT9rNcZ8xvZOg7rNcZeYrSwg9rMc_OqtZOs7rMc_eYrSws9r_F7cyjZO57r_F7eYrSw59
