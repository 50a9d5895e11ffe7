# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 竖屏锁定已打开
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: 竖屏锁定 }, state: on }
        cues: [ 错误, 失败, 无法, 未能, 不能, 出错, 重试, 再试, 无连接, 未找到, 已过期, 已停止, 无响应, 竖屏锁定已关闭, 已解除锁定, 自动旋转已开启, 未保存, 已重置, 未生效, 设置不可用 ]
        rowCues: [ 不, 未, 没有, 从不, 不可用, 原为, 关闭, 已关闭, 已停用, 已解除 ]
        newText: ignored
        outline: pQx1sotTugGp1QD...4YFGpU-PPG3XhgLpAr5PG3WZOVpbBSYrgRX4VpAr5VwGbH4VpCqcPG3uoIdp9ihBVNuokdpdQZPG3uoIhp9ihBVNuokhpB8BPG3uoIppkukBVNuokpr_qBPG3WZIxrJWeYrgRX4xe_qBVwGbH4xpdh6PG3WZI6p_b1PG3WZM-
