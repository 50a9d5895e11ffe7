# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Chrome просит разрешение на отправку уведомлений
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>Chrome отправлять<words>уведомления<words><or><words>Chrome<words>отправку уведомлений<words> } }
        cues: [ ошибка, сбой, не удалось, не удается, невозможно, что-то пошло не так, повторите, повторить, нет подключения, нет соединения, не найдено, истек, остановлено, не отвечает, разрешение предоставлено, уже разрешено, запрос отменен, запрос отменён, запрос отклонен, уведомления заблокированы, разрешение не требуется ]
        rowCues: [ не, нет, нельзя, никогда, недоступно, было, запрещено, разрешено, отменено ]
        newText: ignored
        outline: eM7aDyE7xgrpDn3x5gA-gzpwp_M5oA-g5
