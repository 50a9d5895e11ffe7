# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 已进入“显示与亮度”页面
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { label: 显示与亮度 } }
          - { is: visible, target: { label: 屏幕亮度 } }
        cues: [ 加载失败, 无响应, 已停止运行, 页面不存在 ]
        rowCues: [ 不, 未, 无法, 不可用 ]
        newText: doubted
        outline: eQx1sotTugGr1QD...4YFGeU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdpdQZPG3uoIhp9ihBVNuokhpB8BPG3uoIppkukBVNuokpp_qBPG3WZIxpbBSYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
