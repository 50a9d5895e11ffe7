# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 底部程序坞里有电话图标
        screen: { package: com.bbk.launcher2, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 电话<or>电话，<text> } }
          - { is: atEdge, target: { pattern: 电话<or>电话，<text> }, within: { bottom: 9 } }
        cues: [ 错误, 失败, 无法, 未能, 不能, 出错, 重试, 再试, 无连接, 未找到, 已过期, 已停止, 无响应, 已卸载, 已移除, 未安装, 图标已隐藏, 应用已停用, 正在加载桌面, 崩溃, 屡次停止 ]
        rowCues: [ 不, 未, 没有, 从不, 不可用, 原为, 已隐藏, 已停用 ]
        newText: ignored
        outline: pK-ih7GNMggpEdR...PyKIry8aWlQKKg4e85x...PyK-rJCW...PyY-rKvq...Pyn-rHyd...Py1-
