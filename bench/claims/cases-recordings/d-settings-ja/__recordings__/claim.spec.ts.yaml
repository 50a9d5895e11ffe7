# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 設定の一覧に「ディスプレイとタップ」の項目がある
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: ディスプレイとタップ } }
          - { is: visible, target: { label: 設定を検索 } }
        cues: [ 読み込めません, 応答していません, 停止しました, エラーが発生しました ]
        rowCues: [ ない, ありません, できません, 利用不可, 削除済み ]
        newText: ignored
        outline: eublfAxzXVGpdZcPG3TuQLpMPHBVNTuWNpshSPG3TuYSpo7dBVNTuWTpUspPG3TuYXpdOQBVNTuUZpxq4PG3TuPdpotXBVNTucfpembPG3TuUjpmzbBVNTubkpG7RPG3TuXopUjlBVNTuVppl9cPG3TuQtpDspBVNTuXveFBdPG3TuWyrHGwBVNTuY0pVTpPG3TuX4pna2BVNTua5pxkePG3nvR9
