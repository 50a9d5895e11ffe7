appId: com.example.shop
name: A crash is never optional
---
- launchApp
- openLink: shop://diagnostics
- runFlow:
    optional: true
    commands:
      - tapOn: Crash
      - assertVisible: Still here
