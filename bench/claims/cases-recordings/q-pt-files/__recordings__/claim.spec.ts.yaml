# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: o projeto tem exatamente dois arquivos
        thisTestOnly: true
        screen: { package: com.pocketide, anchors: [] }
        predicates:
          - { is: count, target: { path: View/View/View/View/TextView }, compare: =, value: "2" }
        cues: [ erro, falha, falhou, não foi possível, não conseguiu, deu errado, tente novamente, tentar novamente, sem conexão, não encontrado, expirou, parou, nenhum arquivo, projeto vazio, arquivo excluído, arquivo criado, arquivos ocultos, mais arquivos, carregando, não está respondendo, acesso negado ]
        rowCues: [ não, nenhum, sem, não pode, nunca, indisponível, era, excluído, removido, oculto, pasta ]
        newText: ignored
        outline: pb7V...oFEFpq0G...oFEJpiBU...oFENpRtV...oFERpfRu...oFEUpqRz...oFEYpb7V...fNOEpabD...oF7EpR_F...oFLHpdQX...fNQHpR_F...oF9HpIEg...oFNJpIEg...fNSJpEOx...oF7Jp8b3...oFNMp8b3...fNSMpwts...oF7M
