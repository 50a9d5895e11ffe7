appId: com.example.web
name: An item is added and counted
---
- launchApp: { clearState: true }
- tapOn: { id: new-todo }
- inputText: Buy milk
- pressKey: Enter
- assertVisible: { text: Buy milk, below: { id: new-todo } }
- tapOn: Completed
- assertNotVisible: Buy milk
