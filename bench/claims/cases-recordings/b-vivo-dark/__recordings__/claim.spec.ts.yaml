# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 深色模式没有开启
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 已关闭<or>关闭<or>未开启, nextTo: { label: 深色模式 } } }
        cues: [ 错误, 出错, 失败, 无法, 未能, 不能, 出了点问题, 重试, 再试, 无连接, 无网络, 未找到, 找不到, 过期, 已停止, 深色模式已开启, 已开启深色模式, 深色模式已启用, 已切换到深色, 强制开启, 未保存, 未生效, 无响应 ]
        rowCues: [ 不, 未, 无, 从不, 不可用, 原为, 已开启, 已启用, 已打开, 开启中, 使用中 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdrdQZPG3uoIhe9ihBVNuokhpB8BPG3uoIppkukBVNuokpp_qBPG3WZIxpJWeYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
