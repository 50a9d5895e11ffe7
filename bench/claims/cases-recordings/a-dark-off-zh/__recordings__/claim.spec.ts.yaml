# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 深色模式是关着的
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 已关闭<or>关闭<or>关, nextTo: { label: 深色模式 } } }
        cues: [ 错误, 出错, 失败, 无法, 未能, 出了点问题, 重试, 再试一次, 无连接, 无网络, 未找到, 已过期, 已停止, 无响应, 深色模式已开启, 已开启深色模式, 深色模式已启用, 已启用深色模式, 已切换到深色, 未保存, 未生效 ]
        rowCues: [ 不, 未, 没有, 不能, 从不, 不可用, 曾, 已开启, 开启, 已启用, 已打开 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdrdQZPG3uoIhe9ihBVNuokhpB8BPG3uoIppkukBVNuokpp_qBPG3WZIxpbBSYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
