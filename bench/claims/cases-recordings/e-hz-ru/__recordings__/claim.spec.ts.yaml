# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: частота обновления экрана — 60 Гц
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: number, target: { id: text_right, nextTo: { label: Частота обновления }, withoutId: { pattern: <n> Гц, nextTo: { label: Частота обновления } } }, compare: =, value: "60", decimal: "," }
        cues: [ не удалось изменить частоту, частота изменена ]
        rowCues: [ не, нет, нельзя, никогда, недоступно, было, была, до ]
        newText: ignored
        outline: poxOfAo4BGEpTozYqcPyLIpmnhPG3lNgMpypiUD_uoRgpYOknIZuougpIyLPG3nvQkpFHOVXWnv2kpTozPG3lNgrp_wsPG3nvNvpkSAPG3TuMzpE9PBVNTuc1pfWYVXWnv21pmnhPG3nvM6r4dVPG3nvL_e0LiVXWnv1_
