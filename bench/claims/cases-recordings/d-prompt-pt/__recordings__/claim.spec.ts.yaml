# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: O aviso sobre notificações permite recusar
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>notificações<words> } }
          - { is: visible, target: { pattern: "Não, obrigado<or>Agora não<or>Recusar" } }
        cues: [ ocorreu um erro, não está respondendo, notificações obrigatórias ]
        rowCues: [ nunca, indisponível, desativado, não pode ]
        newText: ignored
        outline: eqgS...7xgxpvGe...7xg2e8lpqaegFk8r_VNIMUgF08
