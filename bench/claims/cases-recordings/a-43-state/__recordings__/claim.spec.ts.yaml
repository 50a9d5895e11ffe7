# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 深色模式已关闭
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 已关闭<or>关闭, nextTo: { label: 深色模式 } } }
        cues: [ 错误, 出错, 失败, 无法, 不能, 出了点问题, 重试, 再试, 无连接, 网络异常, 未找到, 已过期, 已停止, 无响应, 深色模式已开启, 已开启深色模式, 深色模式已启用, 已启用深色模式, 已切换至深色, 正在开启, 未生效 ]
        rowCues: [ 不, 未, 没有, 从不, 不可用, 曾, 之前, 已开启, 开启, 已启用, 启用, 打开, 使用中 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdrdQZPG3uoIhe9ihBVNuokhpB8BPG3uoIppkukBVNuokpp_qBPG3WZIxpJWeYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
