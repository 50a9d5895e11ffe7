# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 自动锁屏时间是 10 分钟
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value> 分钟<or><value>分钟, id: summary, nextTo: { label: 自动锁屏 }, withoutId: { pattern: <value> 分钟<or><value>分钟, nextTo: { label: 自动锁屏 } } }, compare: =, value: "10", decimal: . }
        cues: [ 错误, 失败, 无法, 不能, 出错, 出了点问题, 重试, 再试, 无连接, 未找到, 已过期, 已停止, 无响应, 未保存, 未生效, 已重置, 恢复默认, 永不锁屏, 自动锁屏已关闭, 屏幕常亮 ]
        rowCues: [ 不, 未, 无, 永不, 不可用, 原为, 之前, 已关闭, 已停用, 秒, 小时 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdpdQZPG3uoIhp9ihBVNuokhrB8BPG3uoIpekukBVNuokpp_qBPG3WZIxpJWeYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
