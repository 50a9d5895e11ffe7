# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: режим чтения включён
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Вкл<or>Вкл.<or>Включено<or>Включён<or>Включен, nextTo: { label: Режим чтения } } }
        cues: [ ошибка, сбой, не удалось, не удаётся, невозможно, пошло не так, повторите, повторить, нет подключения, не найдено, истёк, остановлено, не отвечает, режим чтения выключен, режим чтения отключён, режим чтения отключен, режим чтения недоступен, не сохранено, настройки сброшены, режим приостановлен ]
        rowCues: [ не, нет, нельзя, никогда, недоступно, был, выкл, выключен, отключён, отключен, приостановлен ]
        newText: ignored
        outline: poxOfAo4BGEpTozYqcPyLIpmnhPG3lNgMp3pfUD_uoRgpwZMnIZuougpieFPG3nvQkpqEaVXWnv2kpTozPG3lNgrpwcvPG3nvNvrkSAPG3TuMzrXgcBVNTuc1e9tIVXWnv21pmnhPG3nvM6pqJRPG3nvL_p0LiVXWnv1_
