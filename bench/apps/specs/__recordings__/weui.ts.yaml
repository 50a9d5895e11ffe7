# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: goes from the menu to a page
    entries:
      - task: 展开“操作反馈”，进入 Dialog 页面
        steps:
          - action: { do: tap, target: { label: 展开, role: button, nextTo: { label: 操作反馈 } } }
            screen: { package: com.example.web, anchors: [ { label: WeUI, role: text } ], fallbacks: [ HXfg2I ] }
            bounds: "[588,811][648,871]"
          - action: { do: tap, target: { label: Dialog, role: button } }
            screen: { package: com.example.web, anchors: [ { label: WeUI, role: text }, { label: Actionsheet } ], fallbacks: [ lQgNOi ] }
            bounds: "[32,1023][688,1135]"
        effect:
          - { is: visible, target: { label: Dialog, or: { label: 对话框, or: { label: 样式一 } } } }
        screen: { package: com.example.web, anchors: [ { label: Dialog, role: text } ], fallbacks: [ JHvt00 ] }
        outline: pc9E...zXggehjv...zRgGeIaW...zRgIe42HlFl8mgOpd1QI0j8mgUpEpzulF8mgZ
      - check: 页面的副标题是“对话框”
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: before, target: { label: Dialog }, other: { label: 对话框 }, side: above, directly: true }
        cues: [ 错误, 失败, 无法, 不能, 未能, 出错, 异常, 重试, 再试, 无连接, 无网络, 未找到, 找不到, 过期, 已停止, 超时, 已更名, 已下线, 已移除, 不可用, 不存在, 已失效 ]
        rowCues: [ 不, 没有, 无, 未, 非, 从未, 曾, 原为 ]
        newText: ignored
        outline: pc9E...zXggehjv...zRgGeIaW...zRgIp42HlFl8mgOpd1QI0j8mgUpEpzulF8mgZ

  - test: offers to cancel its menu
    entries:
      - task: 弹出菜单
        steps:
          - action: { do: tap, target: { label: ActionSheet, id: showIOSActionSheet, role: button } }
            screen: { package: com.example.web, anchors: [ { label: ActionSheet, role: text } ], fallbacks: [ CU_qCP ] }
            bounds: "[176,325][544,421]"
        effect:
          - { is: visible, target: { label: 这是一个标题，可以为一行或者两行。, or: { label: 负向菜单, or: { label: 取消 } } } }
        screen: { package: com.example.web, anchors: [ { label: ActionSheet, role: text }, { label: 示例菜单 } ], fallbacks: [ RnxBrM, T_9vkc ] }
        outline: ps1K...zRgGppQc...zRgIps1KyTl8mgOeWTt...xJgopcrudeJtUgtpaPe...tUgxeFiK...tUg2eTQt50qtUg7
      - check: 菜单里有“取消”
        thisTestOnly: true
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { label: 取消 } }
        cues: [ 错误, 失败, 无法, 不能, 未能, 出错, 异常, 重试, 再试, 无连接, 无网络, 未找到, 找不到, 过期, 已停止, 超时, 菜单已关闭, 不可取消, 已移除, 不可用, 不存在, 已失效 ]
        rowCues: [ 不, 没有, 无, 未, 从未, 曾, 原为, 禁用, 隐藏, 已取消 ]
        newText: ignored
        outline: ps1K...zRgGppQc...zRgIps1KyTl8mgOpWTt...xJgopcrudeJtUgtpaPe...tUgxpFiK...tUg2eTQt50qtUg7

  - test: offers two ways out of a dialog
    entries:
      - task: 打开第二种样式的对话框
        steps:
          - action: { do: tap, target: { label: 样式二, id: showIOSDialog2, role: button } }
            screen: { package: com.example.web, anchors: [ { label: Dialog, role: text } ], fallbacks: [ JHvt00 ] }
            bounds: "[176,453][544,549]"
        effect:
          - { is: visible, target: { label: 负向操作, or: { label: 辅助操作, or: { label: 弹窗内容，告知当前状态、信息和解决方法，描述文字尽量控制在三行内 } } } }
        screen: { package: com.example.web, anchors: [ { label: Dialog, role: text } ], fallbacks: [ 7k9p_5 ] }
        outline: phjv...zRgGpIaW...zRgIp42HlFl8mgOpd1QI0j8mgUrEpzulF8mgZeHsg...fNgde7hz...DjRkeXHl...Djuk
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
            screen: { package: com.example.web, anchors: [ { label: 开关样式展示, role: text } ], fallbacks: [ zPPYqn ] }
            bounds: "[552,356][656,420]"
        effect:
          - { is: state, target: { label: 标题文字, id: cb, withoutId: { label: 标题文字, path: CheckBox:1 } }, state: on }
        screen: { package: com.example.web, anchors: [ { label: 开关样式展示, role: text } ], fallbacks: [ zPPYqn ] }
        outline: pQHf...zRgHeO9phdVzC1PpO9p14CzC1Up9SbLvO8mg0
      - check: 第一个开关是开着的
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: rowAt, target: { path: View/CheckBox }, place: 1, state: on, inView: true }
        cues: [ 错误, 失败, 无法, 不能, 未能, 出错, 异常, 重试, 再试, 无连接, 无网络, 未找到, 找不到, 过期, 已停止, 超时, 未开启, 未生效, 未保存, 已重置, 已撤销, 已失效 ]
        rowCues: [ 不, 没有, 无, 未, 从未, 不可用, 曾, 原为, 关闭, 已关, 停用, 禁用 ]
        newText: ignored
        outline: pQHf...zRgHpO9phdVzC1PpO9p14CzC1Up9SbLvO8mg0
