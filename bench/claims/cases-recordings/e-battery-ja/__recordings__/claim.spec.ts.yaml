# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: バッテリーは満充電になっている
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { id: summary, nextTo: { label: バッテリー }, withoutId: { pattern: <n>%, nextTo: { label: バッテリー } } }, compare: =, value: "100", decimal: . }
        cues: [ バッテリー残量が少なくなっています, バッテリーを検出できません, 読み込めません, 応答していません ]
        rowCues: [ ない, ありません, できません, 不明, 残量低下, エラー ]
        outline: pZjMYfUL_4IpYynlQjzXOMpublUNaWmXRpshSPG3TuZXpQm6BVNTuWZpUspPG3TuZepdOQBVNTuUgpxq4PG3TuPlpotXBVNTuenpembPG3TuUspmzbBVNTudurfOLPG3TuQzeQzvBVNTuO1pxkePG3TuR6pMT9BVNTuY8
