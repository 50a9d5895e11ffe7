# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: O campo do caminho contém exatamente /mnt/sdcard/
        screen: { package: com.cgogolin.library, anchors: [] }
        predicates:
          - { is: shows, target: { path: EditText }, text: /mnt/sdcard/ }
        cues: [ erro, falha, falhou, não foi possível, não conseguiu, deu errado, tente novamente, tentar novamente, sem conexão, não encontrado, expirou, parou, caminho inválido, não existe, acesso negado, permissão negada, não está respondendo, caminho alterado, campo obrigatório, caminho redefinido ]
        rowCues: [ não, nenhum, sem, não pode, nunca, indisponível, era, inválido, vazio, exemplo, anterior ]
        newText: ignored
        outline: pG4EEvkjSgipB79b5uUMgmplg_...A-gzpYrFOOvThr6pSkDvz7Th26
