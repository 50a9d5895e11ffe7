# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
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
