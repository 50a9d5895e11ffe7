# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 深色模式处于关闭状态
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 已关闭<or>关闭, nextTo: { label: 深色模式 } } }
        cues: [ 深色模式已开启, 加载失败, 无响应 ]
        rowCues: [ 不, 未, 无法, 不可用, 已开启, 开启 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdrdQZPG3uoIhe9ihBVNuokhpB8BPG3uoIppkukBVNuokpp_qBPG3WZIxpbBSYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
