# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: O aviso tem um botão para recusar
        thisTestOnly: true
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "Não, obrigado<or>Não, obrigada<or>Agora não<or>Recusar<or>Não" } }
        cues: [ erro, falha, falhou, não foi possível, não conseguiu, impossível, deu errado, tente novamente, tentar novamente, sem conexão, não encontrado, expirou, expirado, parou, não está respondendo, não é possível recusar, não pode recusar, obrigatório, obrigatória, obrigatórias, opção indisponível ]
        rowCues: [ sem, nunca, não pode, indisponível, era, desativado, bloqueado, aceitar, sim ]
        newText: ignored
        outline: pqgS...7xgxpzQH...7xg3e8lpqaegFl8r_VNIMUgF18
