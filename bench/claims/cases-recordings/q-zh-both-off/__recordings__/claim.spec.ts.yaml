# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 护眼模式和深色模式都是关闭的
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 已关闭<or>关闭<or>关, nextTo: { label: 护眼模式 } } }
          - { is: visible, target: { pattern: 已关闭<or>关闭<or>关, nextTo: { label: 深色模式 } } }
        cues: [ 错误, 失败, 无法, 未能, 不能, 出错, 重试, 再试, 无连接, 未找到, 已过期, 已停止, 无响应, 深色模式已开启, 已开启深色模式, 护眼模式已开启, 已开启护眼模式, 未保存, 已重置, 设置不可用 ]
        rowCues: [ 不, 未, 没有, 从不, 不可用, 原为, 已开启, 开启, 已打开, 已启用 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VrCqcPG3uoIde9ihBVNuokdrdQZPG3uoIhe9ihBVNuokhpB8BPG3uoIppkukBVNuokpp_qBPG3WZIxpJWeYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
