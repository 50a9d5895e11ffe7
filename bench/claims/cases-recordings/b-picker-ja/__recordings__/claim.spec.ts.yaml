# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 時刻は午後6時30分に設定されている
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: number, target: { id: material_hour_tv, withoutId: { pattern: <n>, path: View:1 } }, compare: =, value: "6", decimal: . }
          - { is: number, target: { id: material_minute_tv, withoutId: { pattern: <n>, path: View:2 } }, compare: =, value: "30", decimal: . }
          - { is: state, target: { label: 午後 }, state: on }
        cues: [ エラー, 失敗, できません, できませんでした, 問題が発生, もう一度, 再試行, 接続されていません, 接続なし, 見つかりません, 期限切れ, 停止, 応答していません, 無効な時刻, 有効な時刻, 正しくありません, 未設定, 設定されていません, リセットされました, キャンセルされました, 取り消されました ]
        rowCues: [ ない, ません, なし, 不可, 利用できません, でした, 以前, 無効 ]
        newText: ignored
        outline: pYUvw3kTFRWetli73vo1UcrBae...HQecetliLhjo1ocrx9LHnHFQ3crmnfGxTmb3aeOtYU22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...YfyypnuI8A8Q9O9pJpslAqQ9s9peoXWcwQ959
