# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Диалог предлагает три варианта ответа
        thisTestOnly: true
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: count, target: { path: LinearLayout/Button }, compare: =, value: "3" }
        cues: [ ошибка, сбой, не удалось, не удаётся, не удается, невозможно, пошло не так, повторите, повторить, нет соединения, нет подключения, не найдено, истёк, истек, остановлено, не отвечает, другие варианты, ещё варианты, вариант недоступен, запрос отменён, запрос отменен ]
        rowCues: [ не, нет, нельзя, никогда, недоступно, был, было, скрыто, отключено ]
        newText: ignored
        outline: p7DKDyE7xgnpCFWDc5A-gtpm7j6WZA-gzpwp_M5oA-g5
