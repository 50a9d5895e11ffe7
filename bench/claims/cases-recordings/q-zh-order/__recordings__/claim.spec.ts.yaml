# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 深色模式排在自动锁屏的上面
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: before, target: { label: 深色模式 }, other: { label: 自动锁屏 }, side: above }
        cues: [ 错误, 失败, 无法, 未能, 不能, 出错, 重试, 再试, 无连接, 未找到, 已过期, 已停止, 无响应, 加载中, 设置不可用, 已隐藏, 已移除, 已移至, 顺序已更改, 搜索结果, 崩溃 ]
        rowCues: [ 不, 未, 没有, 从不, 不可用, 原为 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdedQZPG3uoIhr9ihBVNuokheB8BPG3uoIprkukBVNuokpp_qBPG3WZIxpJWeYrgRX4xp_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
