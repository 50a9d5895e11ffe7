# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Chromeが通知の許可を求めている
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <text>通知<text>Chrome<text>許可しますか<text><or><text>Chrome<text>通知<text>許可しますか<text> } }
        cues: [ エラー, 失敗, できませんでした, 問題が発生, もう一度, 再試行, 接続なし, 接続されていません, 見つかりません, 期限切れ, 停止, 応答していません, 繰り返し停止, 許可済み, 許可しました, 拒否しました, 拒否されました, ブロックされています, キャンセルされました, 許可は不要 ]
        rowCues: [ ない, ません, できません, 不可, 以前, 済み, 拒否, ブロック, 不要 ]
        newText: ignored
        outline: eT89DyE7xgrp4Z9x5gA-gzpOVsM5oA-g5
