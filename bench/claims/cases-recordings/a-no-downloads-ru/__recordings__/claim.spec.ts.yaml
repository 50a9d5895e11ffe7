# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: В списке загрузок нет ни одного файла
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { label: Загрузки } }
          - { is: visible, target: { pattern: Здесь появятся<words> } }
        cues: [ ошибка, сбой, не удалось, не удается, не удаётся, невозможно, пошло не так, повторите попытку, повторить, нет подключения, нет соединения, не найдено, истек, истёк, остановлено, скачивание, загружается, файл скачан, загрузка завершена, приостановлено, ожидание, сегодня, вчера, только что, нет доступа, скрытые файлы, не отвечает ]
        rowCues: [ не, нет, нельзя, никогда, недоступно, был, было, скачано, загружено, скрыто ]
        newText: doubted
        outline: eboI...PyKFrQlH_TvHA0Fry79XO8HA7Fpuw-...MXgIegEzAspzXgjrG2zrR6zXgm
