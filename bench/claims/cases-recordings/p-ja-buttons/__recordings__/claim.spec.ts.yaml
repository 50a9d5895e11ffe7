# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 「続行」ボタンは「いいえ」の右側にある
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: before, target: { label: いいえ }, other: { label: 続行 }, side: left }
        cues: [ エラー, 失敗, できませんでした, 問題が発生, もう一度, 再試行, 接続なし, 接続されていません, 見つかりません, 期限切れ, 停止, 応答していません, 繰り返し停止, 強制終了, 利用できません, 表示できません, オフライン, タイムアウト, クラッシュ, 続行できません ]
        rowCues: [ ない, しない, ません, できません, 不可, 以前, 無効, 非表示, 中止 ]
        newText: ignored
        outline: pX7P...7xgxpsF8...7xg3e-QFqaegFl8esEYIMUgF18
