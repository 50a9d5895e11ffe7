# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 自动锁屏时间为十分钟
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value> 分钟<or><value>分钟, id: summary, nextTo: { label: 自动锁屏 }, withoutId: { pattern: <value> 分钟<or><value>分钟, nextTo: { label: 自动锁屏 } } }, compare: =, value: "10", decimal: . }
        cues: [ 错误, 出错, 失败, 无法, 未能, 不能, 出了点问题, 重试, 再试, 无连接, 无网络, 未找到, 找不到, 过期, 已停止, 自动锁屏已关闭, 自动锁屏已停用, 永不锁屏, 未保存, 未生效, 已恢复默认, 由管理员, 屏幕常亮, 无响应 ]
        rowCues: [ 不, 未, 无, 永不, 从不, 不可用, 原为, 已关闭, 已停用, 禁用, 失效, 秒, 小时 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdpdQZPG3uoIhp9ihBVNuokhrB8BPG3uoIpekukBVNuokpp_qBPG3WZIxpbBSYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
