appId: ${APP}
name: A wrong password is refused
onFlowStart:
  - launchApp: { clearState: true }
  - openLink: shop://sign-in
onFlowComplete:
  - evalScript: ${console.log('cleaned up')}
---
- tapOn: Email
- inputText: ${MAESTRO_EMAIL}
- assertVisible: ada@example.com
- tapOn: Password
- inputRandomText
# The title says so too
- tapOn: sign in
- assertVisible: Wrong (email|name) or password
