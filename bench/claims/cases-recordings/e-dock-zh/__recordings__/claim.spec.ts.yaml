# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 底部 Dock 栏有四个应用图标
        screen: { package: com.bbk.launcher2, anchors: [] }
        predicates:
          - { is: count, target: { path: ViewGroup:2/TextView }, compare: =, value: "4", inView: true }
        cues: [ 桌面已停止运行, 正在加载桌面 ]
        rowCues: [ 不, 没有, 无法, 不可用, 已移除 ]
        outline: pK-ih7GNMggpEdR...PyKIpy8aWlQKKg4p85x...PyK-pJCW...PyY-pKvq...Pyn-pHyd...Py1-
