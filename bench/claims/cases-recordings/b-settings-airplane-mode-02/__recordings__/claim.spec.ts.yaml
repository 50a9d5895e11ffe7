# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Bateria aparece acima de Armazenamento
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: before, target: { label: Bateria }, other: { label: Armazenamento }, side: above }
        cues: [ erro, falha, falhou, não foi possível, não é possível, impossível, deu errado, tente novamente, tentar novamente, sem conexão, não encontrado, expirou, expirado, parou, não está respondendo, nenhum resultado, configurações indisponíveis, acesso negado, bloqueado pelo administrador, nada para mostrar ]
        rowCues: [ não, sem, não pode, nunca, indisponível, era, estava, removido, oculto, oculta ]
        newText: ignored
        outline: pdi6YfUL_4IpqRzlQjzXOMp1TKUNaWmXRp74SPG3TuZXpAh3BVNTuWZpJOYPG3TuZeplFVBVNTuUgpgCUPG3TuPlputDBVNTuenp5dfPG3TuUspWOiBVNTuduedKtPG3TuQzrQzvBVNTuO1eTgIPG3TuR6rOxrBVNTuY8
