# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: goes from the menu to a page
    entries:
      - task: 展开“操作反馈”，进入 Dialog 页面
        steps:
          - action: { do: tap, target: { label: 展开, role: button, nextTo: { label: 操作反馈 } } }
            screen: { package: com.example.web, anchors: [ { label: WeUI, role: text } ] }
            bounds: "[588,811][648,871]"
          - action: { do: tap, target: { label: Dialog, role: button } }
            screen: { package: com.example.web, anchors: [ { label: WeUI, role: text }, { label: Actionsheet } ] }
            bounds: "[32,1023][688,1135]"
        effect:
          - { is: visible, target: { label: Dialog } }
          - { is: visible, target: { label: 对话框 } }
        screen: { package: com.example.web, anchors: [ { label: Dialog, role: text } ] }
      - check: 页面的副标题是“对话框”
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { label: 对话框 } }
          - { is: before, target: { label: Dialog }, other: { label: 对话框 }, side: above }
        cues: [ 加载失败, 页面不存在, 出错了, 错误, 请重试 ]
        rowCues: [ 不是, 已移除 ]
        newText: doubted
        outline: pc9E...zXggehjv...zRgGeIaW...zRgIp42HlFl8mgOpd1QI0j8mgUpEpzulF8mgZ

  - test: offers to cancel its menu
    entries:
      - task: 弹出菜单
        steps:
          - action: { do: tap, target: { label: ActionSheet, id: showIOSActionSheet, role: button } }
            screen: { package: com.example.web, anchors: [ { label: ActionSheet, role: text } ] }
            bounds: "[176,325][544,421]"
        effect:
          - { is: visible, target: { label: 示例菜单 } }
          - { is: visible, target: { label: 取消 } }
        screen: { package: com.example.web, anchors: [ { label: ActionSheet, role: text }, { label: 这是一个标题，可以为一行或者两行。, role: text } ] }
        outline: ps1K...zRgGppQc...zRgIps1KyTl8mgOrWTt...xJgoecrudeJtUgtpaPe...tUgxpFiK...tUg2eTQt50qtUg7
      - check: 菜单里有“取消”
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { label: 取消 } }
        cues: [ 加载失败, 出错了, 错误, 页面不存在, 菜单已关闭 ]
        rowCues: [ 不可用, 无法, 已移除 ]
        newText: ignored
        outline: ps1K...zRgGppQc...zRgIps1KyTl8mgOpWTt...xJgopcrudeJtUgtpaPe...tUgxpFiK...tUg2eTQt50qtUg7

  - test: offers two ways out of a dialog
    entries:
      - task: 打开第二种样式的对话框
        steps:
          - action: { do: tap, target: { label: 样式二, id: showIOSDialog2, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Dialog, role: text } ] }
            bounds: "[176,453][544,549]"
        effect:
          - { is: visible, target: { containing: 弹窗内容 } }
          - { is: visible, target: { label: 负向操作 } }
        screen: { package: com.example.web, anchors: [ { label: Dialog, role: text } ] }
      - check: 对话框里有“辅助操作”和“负向操作”两个按钮
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { label: 辅助操作 } }
          - { is: visible, target: { label: 负向操作 } }
        cues: [ 加载失败, 出错了, 错误, 页面不存在, 无响应 ]
        rowCues: [ 不可用, 已移除 ]
        newText: ignored
        outline: phjv...zRgGpIaW...zRgIp42HlFl8mgOpd1QI0j8mgUrEpzulF8mgZrHsg...fNgde7hz...DjRkeXHl...Djuk

  - test: turns a switch on
    entries:
      - task: 打开第一个开关
        steps:
          - action: { do: turn, target: { label: 标题文字, id: cb }, on: true }
            screen: { package: com.example.web, anchors: [ { label: 开关样式展示 标题文字 标题文字 兼容IE Edge的版本 确定, role: text } ] }
            bounds: "[552,356][656,420]"
        effect:
          - { is: state, target: { id: cb }, state: on }
        screen: { package: com.example.web, anchors: [ { label: 开关样式展示, role: text } ] }
      - check: 第一个开关是开着的
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: state, target: { label: 标题文字, id: cb, withoutId: { label: 标题文字, path: CheckBox:1 } }, state: on }
        cues: [ 操作失败, 设置失败, 保存失败, 加载失败, 错误, 请重试 ]
        rowCues: [ 已关闭, 关闭, 未开启, 未生效 ]
        newText: ignored
        outline: pQHf...zRgHeO9phdVzC1PpO9p14CzC1Up9SbLvO8mg0
