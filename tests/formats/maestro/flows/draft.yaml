appId: com.example.shop
tags: [draft]
---
- assertVisible: Not written yet
