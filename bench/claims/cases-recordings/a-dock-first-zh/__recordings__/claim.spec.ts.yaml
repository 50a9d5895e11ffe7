# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 底部一排图标中，电话在最左边
        screen: { package: com.bbk.launcher2, anchors: [] }
        predicates:
          - { is: position, target: { path: ViewGroup:2/TextView }, place: 1, pattern: 电话<or>电话，<n>条通知, inView: true }
        cues: [ 错误, 出错, 失败, 无法, 未能, 出了点问题, 重试, 再试一次, 无连接, 无网络, 未找到, 已过期, 已停止, 无响应, 已卸载, 已移除, 未安装, 已停用, 布局已重置, 正在加载桌面 ]
        rowCues: [ 不, 没有, 不能, 从不, 不可用, 曾 ]
        newText: ignored
        outline: pK-ih7GNMggpEdR...PyKIry8aWlQKKg4e85x...PyK-rJCW...PyY-rKvq...Pyn-rHyd...Py1-
