# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 午後が選択されている
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: 午後 }, state: on }
        cues: [ エラー, 失敗, できません, できませんでした, 問題が発生, もう一度, 再試行, やり直し, 接続なし, 接続されていません, 見つかりません, 期限切れ, 停止, 応答していません, 無効な時刻, 選択されていません, 未選択, 選択を解除, 午前に変更, 午前が選択, 24時間表示, 取り消されました ]
        rowCues: [ ない, ません, 不可, なし, 利用不可, でした, オフ, 解除, 無効 ]
        newText: ignored
        outline: pYUvw3kTFRppL9wN6q7xO2pBae...7xexpDXQN6qqYk2ptli...JFoxpx9LHnHof3xpmnfGxTxS3ueOtYU22xS3zpsfI8A8Q9O8pJpslAqQ9s9peoXWcwQ959
