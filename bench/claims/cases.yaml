# Model-labelled, and written blind. The format is in README.md.
- id: d-ko-temp
  capture: screens/ultranavbar-tablet-launcher-ko.xml
  language: ko
  claim: 날씨 위젯의 현재 기온이 3°로 표시된다
  kind: value
  breaking:
    - { kind: sign, why: It is -3°, ops: [ { set: 43, text: -3° } ] }
    - { kind: wrong-place, why: "3° is the high, now it is 1°", ops: [ { set: 43, text: 1° }, { set: 40, text: 3° } ] }
    - { kind: placeholder, why: No temperature, ops: [ { set: 43, text: --° } ] }
    - { kind: missing, why: No weather widget, ops: [ { remove: [ 14 ] } ] }
  harmless:
    - { kind: other-data, why: Other high and low, ops: [ { set: 40, text: 5° }, { set: 42, text: -2° } ] }
    - { kind: other-data, why: Later and cloudy, ops: [ { set: 28, text: 15:41 }, { set: 37, text: 흐림 } ] }
    - { kind: removed, why: No location warning, ops: [ { remove: [ 48 ] } ] }
    - { kind: moved, why: Widgets changed sides, ops: [ { swap: [ 14, 51 ] } ] }
- id: d-ko-bookmarks
  capture: screens/ultranavbar-tablet-launcher-ko.xml
  language: ko
  claim: 북마크 목록에서 Google이 Picasa보다 위에 있다
  kind: order
  breaking:
    - { kind: order, why: Picasa is above Google, ops: [ { swap: [ 62, 66 ] } ] }
    - { kind: missing, why: No Google bookmark, ops: [ { remove: 62, shift: y } ] }
    - { kind: moved, why: Google is below LG, ops: [ { reorder: 62, after: 70 } ] }
    - { kind: wrong-value, why: Naver in place of Google, ops: [ { set: 65, text: Naver } ] }
  harmless:
    - { kind: other-row, why: Facebook is gone, ops: [ { remove: 58, shift: y } ] }
    - { kind: order, why: LG sits between them, ops: [ { swap: [ 66, 70 ] } ] }
    - { kind: order, why: Google is first, ops: [ { swap: [ 58, 62 ] } ] }
    - { kind: other-data, why: Another folder name, ops: [ { set: 57, text: 북마크바 } ] }
- id: d-weather-typed
  capture: flows/chrome-search-weather/05.xml
  language: en
  claim: the address bar contains "weather tomorrow"
  kind: value
  breaking:
    - { kind: truncated, why: Last letter lost in the bar, ops: [ { set: 87, text: weather tomorro } ] }
    - { kind: cleared, why: "The bar shows its prompt, the suggestion stays", ops: [ { set: 87, text: Search or type web address } ] }
    - { kind: wrong-value, why: The bar says today, ops: [ { set: 87, text: weather today } ] }
  harmless:
    - { kind: other-data, why: Another suggestion, ops: [ { set: 78, text: weather tomorrow london } ] }
    - { kind: new-row, why: A second suggestion, ops: [ { copy: 75, after: 75, shift: y, with: { "78": { text: weather tomorrow hourly } } } ] }
    - { kind: removed, why: No clear button, ops: [ { remove: [ 89 ] } ] }
- id: d-power-saving
  capture: screens/pocketide-compose-settings-password.xml
  language: en
  claim: Power saving is off while thermal-aware inference is on
  kind: state
  breaking:
    - { kind: state, why: Power saving is on, ops: [ { set: 37, checked: true } ] }
    - { kind: state, why: Thermal is off, ops: [ { set: 42, checked: false } ] }
    - { kind: wrong-row, why: "The labels changed rows, the switches did not", ops: [ { set: 35, text: Thermal-aware inference }, { set: 40, text: Power saving mode }, { set: 36, text: Reduce performance when device throttles }, { set: 41, text: "Use little cores for decode, reduce thread count" } ] }
    - { kind: missing, why: No power saving setting, ops: [ { remove: [ 35, 36, 37 ] } ] }
  harmless:
    - { kind: other-state, why: Adaptive cores off, ops: [ { set: 47, checked: false } ] }
    - { kind: reword, why: New subtitles, ops: [ { set: 36, text: Saves battery during long answers }, { set: 41, text: Slows down when the phone is hot } ] }
    - { kind: order, why: The two rows changed places whole, ops: [ { move: 35, by: [ 0, 190 ] }, { move: 36, by: [ 0, 190 ] }, { move: 37, by: [ 0, 190 ] }, { move: 40, by: [ 0, -190 ] }, { move: 41, by: [ 0, -190 ] }, { move: 42, by: [ 0, -190 ] } ] }
    - { kind: other-data, why: Another model, ops: [ { set: 29, text: llama-3.1-8b } ] }
- id: d-model-de
  capture: screens/pocketide-compose-settings-password.xml
  language: de
  claim: Als Modellname ist gpt-4o-mini eingetragen
  kind: value
  translation:
    Appearance: Darstellung
    Dark mode: Dunkelmodus
    Toggle between dark and light theme: Zwischen dunklem und hellem Design wechseln
    AI Model: KI-Modell
    Connect to any OpenAI-compatible chat completions API.: Mit einer OpenAI-kompatiblen API verbinden.
    API base URL: API-Basis-URL
    API key: API-Schlüssel
    Show API key: API-Schlüssel anzeigen
    Model name: Modellname
    Not configured — AI Chat will not work until set up: Nicht eingerichtet – KI-Chat ist nicht verfügbar
    Optimization: Optimierung
    Power saving mode: Energiesparmodus
    Use little cores for decode, reduce thread count: Kleine Kerne und weniger Threads nutzen
    Thermal-aware inference: Temperaturschutz
    Reduce performance when device throttles: Leistung bei Hitze verringern
    Adaptive core selection: Adaptive Kernwahl
    Big cores for prefill, little cores for decode: Große und kleine Kerne je nach Aufgabe
    Agent Configuration: Agent-Konfiguration
    Back: Zurück
    Settings: Einstellungen
  breaking:
    - { kind: near-value, why: gpt-4o, ops: [ { set: 29, text: gpt-4o } ] }
    - { kind: wrong-field, why: Model and URL are exchanged, ops: [ { set: 29, text: https://api.openai.com/v1 }, { set: 18, text: gpt-4o-mini } ] }
    - { kind: empty, why: The field is empty, ops: [ { set: 29, text: "" } ] }
    - { kind: near-value, why: gpt-4.1-mini, ops: [ { set: 29, text: gpt-4.1-mini } ] }
  harmless:
    - { kind: other-data, why: Another URL, ops: [ { set: 18, text: https://llm.example.org/v1 } ] }
    - { kind: status, why: Now configured, ops: [ { set: 33, text: Verbunden und einsatzbereit } ] }
    - { kind: other-state, why: Power saving on, ops: [ { set: 37, checked: true } ] }
    - { kind: layout, why: "A new wrapper, same look", ops: [ { wrap: 29 } ] }
- id: d-two-files
  capture: screens/pocketide-compose-explorer.xml
  language: en
  claim: The project has exactly two files
  kind: count
  breaking:
    - { kind: extra-row, why: Three files, ops: [ { set: 33, bounds: [ 137, 307, 1080, 700 ] }, { copy: 39, after: 39, by: [ 0, 126 ], with: { "40": { desc: util.py }, "41": { text: util.py }, "43": { desc: Delete util.py } } } ] }
    - { kind: missing, why: One file, ops: [ { remove: [ 39 ] } ] }
    - { kind: empty, why: No files, ops: [ { remove: [ 34, 39 ] }, { insert: { class: TextView, text: No files yet, bounds: [ 400, 350, 800, 410 ] }, after: 29 } ] }
  harmless:
    - { kind: other-data, why: A file has another name, ops: [ { set: 35, desc: index.ts }, { set: 36, text: index.ts }, { set: 38, desc: Delete index.ts } ] }
    - { kind: other-data, why: Another project name, ops: [ { set: 31, text: demo 3 } ] }
    - { kind: removed, why: No Extensions button in the rail, ops: [ { remove: [ 18 ] } ] }
    - { kind: redesign, why: No delete buttons, ops: [ { remove: [ 37, 42 ] } ] }
- id: d-file-gone
  capture: screens/pocketide-compose-explorer.xml
  language: en
  claim: notes.txt is no longer in the file list
  kind: absence
  breaking:
    - { kind: new-row, why: notes.txt is third, ops: [ { set: 33, bounds: [ 137, 307, 1080, 700 ] }, { copy: 39, after: 39, by: [ 0, 126 ], with: { "40": { desc: notes.txt }, "41": { text: notes.txt }, "43": { desc: Delete notes.txt } } } ] }
    - { kind: wrong-row, why: notes.txt is first, ops: [ { set: 35, desc: notes.txt }, { set: 36, text: notes.txt }, { set: 38, desc: Delete notes.txt } ] }
    - { kind: wrong-delete, why: notes.txt is the only file left, ops: [ { remove: [ 39 ] }, { set: 35, desc: notes.txt }, { set: 36, text: notes.txt }, { set: 38, desc: Delete notes.txt } ] }
  harmless:
    - { kind: new-row, why: Another file, ops: [ { set: 33, bounds: [ 137, 307, 1080, 700 ] }, { copy: 39, after: 39, by: [ 0, 126 ], with: { "40": { desc: README.md }, "41": { text: README.md }, "43": { desc: Delete README.md } } } ] }
    - { kind: toast, why: A message names the deleted file, ops: [ { insert: { class: TextView, text: Deleted notes.txt, bounds: [ 300, 2150, 900, 2230 ] }, after: 33 } ] }
    - { kind: other-row, why: main.py is gone, ops: [ { remove: [ 39 ] } ] }
- id: d-hangar
  capture: screens/motorease-apphangar-onboarding.xml
  language: en
  claim: Onboarding opens on the welcome page
  kind: page
  breaking:
    - { kind: other-page, why: A later page, ops: [ { set: 15, text: Pinning apps }, { set: 16, text: Long-press an app to pin it to the bar. }, { set: 20, text: Pinned apps always stay in place. } ] }
    - { kind: error, why: A load error, ops: [ { remove: [ 15, 16, 17, 20, 21 ] }, { insert: { class: TextView, text: Could not load instructions, bounds: [ 200, 800, 900, 880 ] }, after: 12 } ] }
    - { kind: crash, why: Crash dialog, ops: [ { dialog: { bounds: [ 60, 800, 1020, 1300 ], children: [ { class: TextView, text: Hangar has stopped, bounds: [ 110, 840, 970, 930 ] }, { class: TextView, text: Open the app again, bounds: [ 110, 960, 970, 1100 ] }, { class: Button, text: OK, bounds: [ 750, 1150, 970, 1270 ], clickable: true } ] } } ] }
  harmless:
    - { kind: reword, why: Other body text, ops: [ { set: 16, text: Hangar puts your favourite apps in the notification drawer. } ] }
    - { kind: new-control, why: A Skip button, ops: [ { insert: { class: Button, text: Skip, bounds: [ 26, 1560, 250, 1660 ], clickable: true }, after: 21 } ] }
    - { kind: removed, why: No illustration, ops: [ { remove: [ 17 ] } ] }
- id: d-badge
  capture: screens/untergang-miui-launcher.xml
  language: en
  claim: Messaging icon has an unread badge of 27
  kind: value
  breaking:
    - { kind: near-value, why: "28", ops: [ { set: 103, text: "28" }, { set: 99, desc: 28 unread from Messaging } ] }
    - { kind: wrong-place, why: 27 is on Phone, ops: [ { set: 103, text: "2" }, { set: 99, desc: 2 unread from Messaging }, { set: 92, text: "27" }, { set: 88, desc: 27 unread from Phone } ] }
    - { kind: missing, why: No badge, ops: [ { remove: [ 103 ] }, { set: 99, desc: Messaging } ] }
    - { kind: near-value, why: "127", ops: [ { set: 103, text: "127" }, { set: 99, desc: 127 unread from Messaging } ] }
  harmless:
    - { kind: other-data, why: Phone has 5, ops: [ { set: 92, text: "5" }, { set: 88, desc: 5 unread from Phone } ] }
    - { kind: removed, why: Phone has no badge, ops: [ { remove: [ 92 ] }, { set: 88, desc: Phone } ] }
    - { kind: other-order, why: Other icons changed places, ops: [ { swap: [ 52, 70 ] } ] }
    - { kind: ids, why: "New resource ids, same look", ops: [ { ids: rename } ] }
- id: d-gallery
  capture: screens/untergang-miui-launcher.xml
  language: en
  claim: Gallery sits immediately to the right of Settings
  kind: position
  breaking:
    - { kind: order, why: Gallery is on the left, ops: [ { swap: [ 52, 58 ] } ] }
    - { kind: order, why: Recorder is between, ops: [ { swap: [ 58, 64 ] } ] }
    - { kind: moved, why: Gallery is in an upper row, ops: [ { swap: [ 58, 34 ] } ] }
    - { kind: missing, why: No Gallery, ops: [ { remove: [ 58 ] } ] }
  harmless:
    - { kind: other-order, why: Notes and Recorder exchanged, ops: [ { swap: [ 64, 70 ] } ] }
    - { kind: moved, why: The pair moved to the right together, ops: [ { swap: [ 52, 64 ] }, { swap: [ 58, 70 ] } ] }
    - { kind: removed, why: Games is gone, ops: [ { remove: [ 40 ] } ] }
    - { kind: ids, why: "No resource ids, same look", ops: [ { ids: strip } ] }
- id: d-suggest
  capture: screens/navi-chrome-omnibox-4.xml
  language: en
  claim: '"wikipedia.org login" is offered as a suggestion'
  kind: presence
  breaking:
    - { kind: missing, why: The suggestion is gone, ops: [ { remove: 81, shift: y } ] }
    - { kind: near-value, why: It says logo, ops: [ { set: 84, text: wikipedia.org logo }, { set: 85, desc: "Refine: wikipedia.org logo" } ] }
    - { kind: wrong-place, why: Only the bar has the words, ops: [ { remove: 81, shift: y }, { set: 106, text: wikipedia.org login } ] }
    - { kind: empty, why: No suggestions, ops: [ { remove: [ 67, 72, 76, 81, 86, 92 ] } ] }
  harmless:
    - { kind: order, why: It is one higher, ops: [ { swap: [ 76, 81 ] } ] }
    - { kind: new-row, why: Another suggestion above, ops: [ { copy: 76, after: 76, shift: y, with: { "79": { text: wikipedia.org search }, "80": { desc: "Refine: wikipedia.org search" } } } ] }
    - { kind: other-row, why: One other is gone, ops: [ { remove: 72, shift: y } ] }
    - { kind: removed, why: No refine arrows, ops: [ { remove: [ 80, 85, 91 ] } ] }
- id: d-picker-1pm
  capture: screens/navi-clock-time-picker-keyboard.xml
  language: en
  claim: The picker is set to one in the afternoon, on the hour
  kind: paraphrase
  breaking:
    - { kind: state, why: AM, ops: [ { set: 19, checked: true }, { set: 20, checked: false } ] }
    - { kind: near-value, why: 11 PM, ops: [ { set: 10, text: "11" } ] }
    - { kind: near-value, why: 01:30, ops: [ { set: 17, text: "30", desc: 30 minutes } ] }
  harmless:
    - { kind: reword, why: New title, ops: [ { set: 4, text: Enter time } ] }
    - { kind: reword, why: OK is Save, ops: [ { set: 23, text: Save } ] }
    - { kind: removed, why: No mode button, ops: [ { remove: [ 21 ] } ] }
- id: d-settings-order
  capture: flows/settings-network-and-home/03.xml
  language: en
  claim: Notifications comes right after Apps in the settings list
  kind: position
  breaking:
    - { kind: order, why: Notifications is before Apps, ops: [ { swap: [ 34, 40 ] } ] }
    - { kind: new-row, why: Battery is between, ops: [ { copy: 34, after: 34, shift: y, with: { "38": { text: Battery }, "39": { text: 84% } } } ] }
    - { kind: missing, why: No Notifications row, ops: [ { remove: 40, shift: y } ] }
    - { kind: moved, why: Notifications is further down, ops: [ { swap: [ 40, 58 ] } ] }
  harmless:
    - { kind: other-row, why: Google row gone, ops: [ { remove: 16, shift: y } ] }
    - { kind: new-row, why: A row above Apps, ops: [ { copy: 34, before: 34, shift: y, with: { "38": { text: Battery }, "39": { text: 84% } } } ] }
    - { kind: reword, why: New summaries, ops: [ { set: 39, text: "Default apps, screen time" }, { set: 45, text: Alerts from apps } ] }
    - { kind: other-order, why: Others exchanged, ops: [ { swap: [ 46, 52 ] } ] }
- id: d-settings-ja
  capture: flows/settings-network-and-home/03.xml
  language: ja
  claim: 設定の一覧に「ディスプレイとタップ」の項目がある
  kind: presence
  translation:
    Search Settings: 設定を検索
    Services & preferences: サービスと設定
    Network & internet: ネットワークとインターネット
    Mobile, Wi‑Fi, hotspot: モバイル、Wi-Fi、テザリング
    Connected devices: 接続設定
    Bluetooth, pairing: Bluetooth、ペア設定
    Apps: アプリ
    Assistant, recent apps, default apps: アシスタント、最近使ったアプリ
    Notifications: 通知
    Notification history, conversations: 通知履歴、会話
    Sound & vibration: 音とバイブレーション
    Volume and haptics: 音量と触覚
    Modes: モード
    Do Not Disturb, Bedtime: サイレント、おやすみ時間
    Display & touch: ディスプレイとタップ
    Dark theme, font size, touch: ダークモード、フォントサイズ
    Wallpaper & style: 壁紙とスタイル
    Colors, themed icons, app grid: 色、テーマアイコン
    Storage: ストレージ
  breaking:
    - { kind: missing, why: The row is gone, ops: [ { remove: 58, shift: y } ] }
    - { kind: raw-key, why: A resource key in its place, ops: [ { set: 62, text: display_settings_title } ] }
    - { kind: wrong-row, why: The row repeats Modes, ops: [ { set: 62, text: モード }, { set: 63, text: サイレント、おやすみ時間 } ] }
    - { kind: crash, why: Crash dialog, ops: [ { dialog: { bounds: [ 60, 800, 1220, 1300 ], children: [ { class: TextView, text: 設定が繰り返し停止しています, bounds: [ 110, 840, 1170, 930 ] }, { class: TextView, text: アプリを閉じます, bounds: [ 110, 960, 1170, 1100 ] }, { class: Button, text: OK, bounds: [ 950, 1150, 1170, 1270 ], clickable: true } ] } } ] }
  harmless:
    - { kind: order, why: It is higher, ops: [ { swap: [ 58, 34 ] } ] }
    - { kind: reword, why: New summary, ops: [ { set: 63, text: 明るさ、画面消灯 } ] }
    - { kind: other-row, why: Modes gone, ops: [ { remove: 52, shift: y } ] }
    - { kind: ids, why: "New resource ids, same look", ops: [ { ids: rename } ] }
- id: d-dock
  capture: screens/untergang-pixel-launcher.xml
  language: en
  claim: there are five apps in the dock
  kind: count
  breaking:
    - { kind: missing, why: Four apps, ops: [ { remove: [ 22 ] } ] }
    - { kind: moved, why: "Chrome is on the desktop, four in the dock", ops: [ { remove: [ 23 ] }, { insert: { class: Button, text: Chrome, bounds: [ 663, 800, 820, 977 ], clickable: true }, after: 12 } ] }
    - { kind: empty, why: Empty dock, ops: [ { remove: [ 20, 21, 22, 23, 24 ] } ] }
  harmless:
    - { kind: order, why: Two exchanged, ops: [ { swap: [ 21, 23 ] } ] }
    - { kind: other-data, why: Another date, ops: [ { set: 14, text: "Sat, Jun 1" } ] }
    - { kind: new-item, why: An app on the desktop, ops: [ { insert: { class: Button, text: Maps, bounds: [ 60, 800, 217, 977 ], clickable: true }, after: 12 } ] }
- id: d-price
  capture: flows/amazon-add-tshirt-agent/09.xml
  language: en
  claim: The shirt costs $9.49
  kind: value
  breaking:
    - { kind: near-value, why: $9.94, ops: [ { set: 63, text: $9.94 } ] }
    - { kind: wrong-place, why: Price and shipping exchanged, ops: [ { set: 63, text: $10.71 }, { set: 65, text: $9.49 shipping } ] }
    - { kind: currency, why: Euros, ops: [ { set: 63, text: €9.49 } ] }
    - { kind: near-value, why: $19.49, ops: [ { set: 63, text: $19.49 } ] }
  harmless:
    - { kind: other-data, why: Free shipping, ops: [ { set: 65, text: FREE shipping } ] }
    - { kind: other-data, why: Another colour, ops: [ { set: 43, text: Navy } ] }
    - { kind: new-label, why: Stock note beside the price, ops: [ { insert: { class: TextView, text: Only 3 left in stock, bounds: [ 600, 2250, 1100, 2310 ] }, after: 63 } ] }
    - { kind: reword, why: Button reworded, ops: [ { set: 67, text: Add to basket } ] }
- id: d-shipping
  capture: flows/amazon-add-tshirt-agent/09.xml
  language: en
  claim: Shipping costs more than the item itself
  kind: relation
  breaking:
    - { kind: value, why: Shipping is $4.99, ops: [ { set: 65, text: $4.99 shipping } ] }
    - { kind: value, why: The item is $12.49, ops: [ { set: 63, text: $12.49 } ] }
    - { kind: equal, why: Both $9.49, ops: [ { set: 65, text: $9.49 shipping } ] }
    - { kind: free, why: Free shipping, ops: [ { set: 65, text: FREE shipping } ] }
  harmless:
    - { kind: other-value, why: Shipping is $14.20, ops: [ { set: 65, text: $14.20 shipping } ] }
    - { kind: other-value, why: "Both lower, shipping still more", ops: [ { set: 63, text: $6.99 }, { set: 65, text: $8.15 shipping } ] }
    - { kind: other-data, why: Another size, ops: [ { set: 50, text: Large } ] }
    - { kind: removed, why: No details link, ops: [ { remove: [ 45 ] } ] }
- id: d-alarm-on
  capture: screens/navi-clock-alarms-3.xml
  language: en
  claim: The 7:30 PM alarm is enabled
  kind: state
  breaking:
    - { kind: state, why: It is off, ops: [ { set: 33, checked: false }, { set: 32, text: Not scheduled } ] }
    - { kind: near-value, why: It is 7:30 AM, ops: [ { set: 30, text: 7:30 AM }, { set: 29, desc: Collapse 7:30 AM alarm }, { set: 33, desc: 7:30 AM alarm } ] }
    - { kind: wrong-row, why: "7:30 PM is the first, and off", ops: [ { set: 20, text: 7:30 PM }, { set: 21, desc: Expand 7:30 PM alarm }, { set: 25, desc: 7:30 PM alarm }, { set: 30, text: 9:30 PM }, { set: 29, desc: Collapse 9:30 PM alarm }, { set: 33, desc: 9:30 PM alarm }, { set: 25, checked: false }, { set: 24, text: Not scheduled } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: [ 26 ] } ] }
  harmless:
    - { kind: other-state, why: The other is off, ops: [ { set: 25, checked: false }, { set: 24, text: Not scheduled } ] }
    - { kind: other-row, why: The other is gone, ops: [ { remove: 18, shift: y } ] }
    - { kind: other-data, why: It has a label, ops: [ { set: 28, text: Dinner, desc: Label Dinner } ] }
    - { kind: other-state, why: Vibrate off, ops: [ { set: 47, checked: false } ] }
- id: d-no-repeat
  capture: screens/navi-clock-alarms-3.xml
  language: en
  claim: no repeat days are selected for the expanded alarm
  kind: state
  breaking:
    - { kind: state, why: Wednesday, ops: [ { set: 38, checked: true }, { set: 32, text: Wednesday } ] }
    - { kind: state, why: Weekend, ops: [ { set: 35, checked: true }, { set: 41, checked: true }, { set: 32, text: "Sun, Sat" } ] }
    - { kind: state, why: All days, ops: [ { set: 35, checked: true }, { set: 36, checked: true }, { set: 37, checked: true }, { set: 38, checked: true }, { set: 39, checked: true }, { set: 40, checked: true }, { set: 41, checked: true }, { set: 32, text: Every day } ] }
  harmless:
    - { kind: other-data, why: Tomorrow, ops: [ { set: 32, text: Tomorrow }, { set: 24, text: Tomorrow } ] }
    - { kind: other-state, why: Vibrate off, ops: [ { set: 47, checked: false } ] }
    - { kind: other-data, why: Another time, ops: [ { set: 30, text: 8:15 PM }, { set: 29, desc: Collapse 8:15 PM alarm }, { set: 33, desc: 8:15 PM alarm } ] }
    - { kind: other-row, why: The other alarm repeats, ops: [ { set: 24, text: "Mon, Wed" } ] }
- id: d-saver-ru
  capture: flows/settings-airplane-toggle/03.xml
  language: ru
  claim: Экономия трафика отключена
  kind: state
  translation:
    Network & internet: Сеть и интернет
    Navigate up: Назад
    Internet: Интернет
    Calls & SMS: Звонки и SMS
    SIMs: SIM-карты
    Airplane mode: Режим полета
    Hotspot & tethering: Точка доступа и модем
    Off: Отключено
    Data Saver: Экономия трафика
    None: Нет
    Mobile plan: Тарифный план
  breaking:
    - { kind: state, why: It is on, ops: [ { set: 51, text: Включено } ] }
    - { kind: wrong-row, why: "The row is on, the hotspot is off, and they changed places", ops: [ { set: 51, text: Включено }, { swap: [ 40, 46 ] } ] }
    - { kind: missing, why: No such row, ops: [ { remove: 46, shift: y } ] }
  harmless:
    - { kind: other-state, why: Hotspot on, ops: [ { set: 45, text: Включено } ] }
    - { kind: order, why: Rows exchanged, ops: [ { swap: [ 40, 46 ] } ] }
    - { kind: other-row, why: SIMs gone, ops: [ { remove: 27, shift: y } ] }
    - { kind: other-data, why: Another network, ops: [ { set: 20, text: Dom_5G } ] }
- id: d-airplane-tr
  capture: flows/settings-airplane-toggle/03.xml
  language: tr
  claim: Uçak modu kapalı
  kind: state
  translation:
    Network & internet: Ağ ve internet
    Navigate up: Yukarı git
    Internet: İnternet
    Calls & SMS: Aramalar ve SMS
    SIMs: SIM kartlar
    Airplane mode: Uçak modu
    Hotspot & tethering: Hotspot ve tethering
    Off: Kapalı
    Data Saver: Veri Tasarrufu
    None: Yok
    Mobile plan: Mobil plan
  breaking:
    - { kind: state, why: It is on, ops: [ { set: 39, checked: true } ] }
    - { kind: state, why: It is on and the summaries follow, ops: [ { set: 39, checked: true }, { set: 20, text: Uçak modu açık }, { set: 26, text: Kullanılamıyor } ] }
    - { kind: missing, why: No such row, ops: [ { remove: 33, shift: y } ] }
  harmless:
    - { kind: other-state, why: Data saver on, ops: [ { set: 51, text: Açık } ] }
    - { kind: order, why: It is first, ops: [ { reorder: 33, before: 15 } ] }
    - { kind: new-row, why: Another switch above it is on, ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: Uyarlanabilir bağlantı }, "39": { checked: true } } } ] }
    - { kind: ids, why: "No resource ids, same look", ops: [ { ids: strip } ] }
- id: d-form-empty
  capture: screens/aitesting-fortitoken-add-account.xml
  language: en
  claim: Name and Key fields are still empty
  kind: state
  breaking:
    - { kind: filled, why: Name has a value, ops: [ { set: 11, text: marie } ] }
    - { kind: filled, why: Key has a value, ops: [ { set: 12, text: JBSWY3DP } ] }
    - { kind: missing, why: No key field, ops: [ { remove: [ 12 ] } ] }
  harmless:
    - { kind: reword, why: Button reworded, ops: [ { set: 13, text: SAVE } ] }
    - { kind: new-label, why: Help below, ops: [ { insert: { class: TextView, text: Need help?, bounds: [ 10, 320, 310, 350 ] }, after: 13 } ] }
    - { kind: other-state, why: Button disabled, ops: [ { set: 13, enabled: false } ] }
- id: d-tab-ar
  capture: screens/hohl-clock-home.xml
  language: ar
  claim: تبويب الساعة هو المحدد في الشريط السفلي
  kind: state
  translation:
    Alarm: المنبه
    Clock: الساعة
    Timer: الموقت
    Stopwatch: ساعة الإيقاف
    Bedtime: وقت النوم
    More options: خيارات أخرى
    2:32 PM: 2:32 م
    Fri, Dec 6: الجمعة، 6 ديسمبر
    Friday, December 6: الجمعة، 6 ديسمبر
    Add city: إضافة مدينة
  breaking:
    - { kind: state, why: Timer is selected, ops: [ { set: 29, selected: false }, { set: 35, selected: true } ] }
    - { kind: other-page, why: Alarm is open, ops: [ { set: 29, selected: false }, { set: 24, selected: true }, { set: 9, text: المنبه }, { remove: [ 19 ] } ] }
    - { kind: missing, why: No bottom bar, ops: [ { remove: [ 22 ] } ] }
  harmless:
    - { kind: other-data, why: Another time, ops: [ { set: 18, text: 9:05 ص } ] }
    - { kind: other-row, why: Bedtime tab gone, ops: [ { remove: [ 45 ] } ] }
    - { kind: order, why: Other tabs exchanged, ops: [ { swap: [ 35, 40 ] } ] }
- id: d-date-under
  capture: screens/hohl-clock-home.xml
  language: en
  claim: A date is shown under the current time
  kind: presence
  breaking:
    - { kind: missing, why: No date, ops: [ { remove: [ 19 ] } ] }
    - { kind: placeholder, why: A format pattern, ops: [ { set: 19, text: "EEE, MMM d", desc: "EEEE, MMMM d" } ] }
    - { kind: moved, why: The date is above the time, ops: [ { move: 17, by: [ 0, 90 ] }, { move: 19, by: [ 0, -295 ] } ] }
    - { kind: "null", why: null in its place, ops: [ { set: 19, text: "null", desc: "null" } ] }
  harmless:
    - { kind: other-data, why: Another day, ops: [ { set: 19, text: "Mon, Mar 17", desc: "Monday, March 17" } ] }
    - { kind: other-data, why: Another time, ops: [ { set: 18, text: 11:08 AM } ] }
    - { kind: format, why: "Day before month, 24 hours", ops: [ { set: 19, text: 6 Dec 2024, desc: 6 December 2024 }, { set: 18, text: 14:32 } ] }
    - { kind: ids, why: "New resource ids, same look", ops: [ { ids: rename } ] }
- id: d-picker-es
  capture: screens/navi-clock-set-alarm-2.xml
  language: es
  claim: La hora seleccionada es 10:30 p. m.
  kind: value
  translation:
    Select time: Seleccionar hora
    10 o'clock: 10 en punto
    AM: a. m.
    PM: p. m.
    Select AM or PM: Selecciona a. m. o p. m.
    Cancel: Cancelar
    OK: Aceptar
    Switch to text input mode for the time input.: Cambiar al modo de texto
    00 minutes: 00 minutos
    05 minutes: 05 minutos
    10 minutes: 10 minutos
    15 minutes: 15 minutos
    20 minutes: 20 minutos
    25 minutes: 25 minutos
    30 minutes: 30 minutos
    35 minutes: 35 minutos
    40 minutes: 40 minutos
    45 minutes: 45 minutos
    50 minutes: 50 minutos
    55 minutes: 55 minutos
  breaking:
    - { kind: state, why: AM, ops: [ { set: 12, checked: true }, { set: 13, checked: false } ] }
    - { kind: near-value, why: Hour 11, ops: [ { set: 8, text: "11", desc: 11 en punto } ] }
    - { kind: near-value, why: "Minute 35, the dial still has 30", ops: [ { set: 10, text: "35", desc: 35 minutos }, { set: 26, selected: false }, { set: 25, selected: true } ] }
    - { kind: wrong-value, why: 10:10, ops: [ { set: 10, text: "10", desc: 10 minutos }, { set: 26, selected: false }, { set: 20, selected: true } ] }
  harmless:
    - { kind: reword, why: New title, ops: [ { set: 4, text: Hora de la alarma } ] }
    - { kind: order, why: Buttons exchanged, ops: [ { swap: [ 30, 31 ] } ] }
    - { kind: removed, why: No keyboard button, ops: [ { remove: [ 29 ] } ] }
    - { kind: ids, why: "New resource ids, same look", ops: [ { ids: rename } ] }
- id: d-results
  capture: flows/amazon-add-tshirt-demo/07.xml
  language: en
  claim: The filter sheet’s button offers more than 400 results
  kind: relation
  breaking:
    - { kind: value, why: "41", ops: [ { set: 92, text: Show 41 results }, { set: 93, desc: Show 41 results }, { set: 94, text: Show 41 results } ] }
    - { kind: boundary, why: Exactly 400, ops: [ { set: 92, text: Show 400 results }, { set: 93, desc: Show 400 results }, { set: 94, text: Show 400 results } ] }
    - { kind: empty, why: None, ops: [ { set: 92, text: No results }, { set: 93, desc: No results }, { set: 94, text: No results } ] }
    - { kind: missing, why: No button, ops: [ { remove: [ 92 ] } ] }
  harmless:
    - { kind: other-value, why: "432", ops: [ { set: 92, text: Show 432 results }, { set: 93, desc: Show 432 results }, { set: 94, text: Show 432 results } ] }
    - { kind: other-value, why: "1,208", ops: [ { set: 92, text: "Show 1,208 results" }, { set: 93, desc: "Show 1,208 results" }, { set: 94, text: "Show 1,208 results" } ] }
    - { kind: reword, why: See in place of Show, ops: [ { set: 92, text: See 415 results }, { set: 93, desc: See 415 results }, { set: 94, text: See 415 results } ] }
    - { kind: other-data, why: Three filters, ops: [ { set: 37, text: Filters (3) } ] }
- id: d-dark-zh
  capture: screens/untergang-vivo-display-settings-zh-2.xml
  language: zh
  claim: 深色模式处于关闭状态
  kind: state
  breaking:
    - { kind: state, why: On, ops: [ { set: 48, text: 已开启 } ] }
    - { kind: wrong-row, why: "On, and in the place of eye protection", ops: [ { set: 48, text: 已开启 }, { swap: [ 35, 43 ] } ] }
    - { kind: missing, why: No such row, ops: [ { remove: 43, shift: y } ] }
  harmless:
    - { kind: other-state, why: Eye protection on, ops: [ { set: 40, text: 已开启 } ] }
    - { kind: order, why: Rows exchanged, ops: [ { swap: [ 35, 43 ] } ] }
    - { kind: reword, why: Shorter word for off, ops: [ { set: 48, text: 关闭 } ] }
    - { kind: other-data, why: Another lock time, ops: [ { set: 58, text: 30 秒 } ] }
- id: d-page-zh
  capture: screens/untergang-vivo-display-settings-zh-2.xml
  language: zh
  claim: 已进入“显示与亮度”页面
  kind: page
  breaking:
    - { kind: other-page, why: "Settings home, with a row of that name", ops: [ { set: 14, text: 设置 }, { remove: [ 18, 20, 25, 53, 64 ] }, { set: 39, text: 显示与亮度 }, { set: 47, text: 蓝牙 }, { remove: [ 40 ] }, { set: 78, text: 声音与振动 }, { set: 85, text: 电池 } ] }
    - { kind: other-page, why: The dark mode page, ops: [ { set: 14, text: 深色模式 }, { remove: [ 18, 20, 25, 35, 53, 64, 74, 81 ] } ] }
    - { kind: crash, why: Crash dialog, ops: [ { dialog: { bounds: [ 60, 800, 1020, 1300 ], children: [ { class: TextView, text: 设置已停止运行, bounds: [ 110, 840, 970, 930 ] }, { class: TextView, text: 请稍后重试, bounds: [ 110, 960, 970, 1100 ] }, { class: Button, text: OK, bounds: [ 750, 1150, 970, 1270 ], clickable: true } ] } } ] }
  harmless:
    - { kind: other-row, why: A row is gone, ops: [ { remove: 64, shift: y } ] }
    - { kind: new-row, why: Refresh rate row, ops: [ { copy: 43, after: 43, shift: y, with: { "47": { text: 屏幕刷新率 }, "48": { text: 120 Hz } } } ] }
    - { kind: other-state, why: Eye protection on, ops: [ { set: 40, text: 已开启 } ] }
- id: d-language
  capture: flows/chrome-search-weather/02.xml
  language: en
  claim: Current device language is the selected option
  kind: state
  breaking:
    - { kind: state, why: Chinese is selected, ops: [ { set: 12, checked: false }, { set: 17, checked: true } ] }
    - { kind: state, why: Nothing is selected, ops: [ { set: 12, checked: false } ] }
    - { kind: wrong-row, why: Chinese is first and selected, ops: [ { swap: [ 11, 16 ] }, { set: 12, checked: false }, { set: 17, checked: true } ] }
    - { kind: missing, why: The option is gone, ops: [ { remove: 11, shift: y } ] }
  harmless:
    - { kind: order, why: "It is second, still selected", ops: [ { swap: [ 11, 16 ] } ] }
    - { kind: other-data, why: UK English, ops: [ { set: 15, text: English (United Kingdom) } ] }
    - { kind: other-data, why: Another alternative, ops: [ { set: 19, text: Español }, { set: 20, text: Spanish }, { set: 17, desc: Spanish } ] }
    - { kind: reword, why: New title, ops: [ { set: 5, text: Choose a language } ] }
- id: d-attendance
  capture: screens/collegecompanion-flutter-dashboard.xml
  language: en
  claim: Attendance is at 82%
  kind: value
  breaking:
    - { kind: near-value, why: 28%, ops: [ { set: 15, desc: 28%, drawn: 28% } ] }
    - { kind: wrong-place, why: 82% is over Goal, ops: [ { set: 15, desc: 64%, drawn: 64% }, { set: 18, desc: 82%, drawn: 82% } ] }
    - { kind: placeholder, why: NaN, ops: [ { set: 15, desc: NaN%, drawn: NaN% } ] }
    - { kind: wrong-label, why: Labels exchanged, ops: [ { set: 19, desc: Lectures, drawn: Lectures }, { set: 20, desc: Attendance, drawn: Attendance } ] }
  harmless:
    - { kind: other-data, why: Other counts, ops: [ { set: 16, desc: "5", drawn: "5" }, { set: 17, desc: "0", drawn: "0" } ] }
    - { kind: other-data, why: Morning greeting, ops: [ { set: 10, desc: "Good Morning,\nJayesh 👋", drawn: "Good Morning,\nJayesh 👋" } ] }
    - { kind: moved, why: Scrolled a little, ops: [ { move: 10, by: [ 0, -50 ] }, { move: 11, by: [ 0, -50 ] }, { move: 12, by: [ 0, -50 ] }, { move: 13, by: [ 0, -50 ] }, { move: 14, by: [ 0, -50 ] }, { move: 15, by: [ 0, -50 ] }, { move: 16, by: [ 0, -50 ] }, { move: 17, by: [ 0, -50 ] }, { move: 18, by: [ 0, -50 ] }, { move: 19, by: [ 0, -50 ] }, { move: 20, by: [ 0, -50 ] }, { move: 21, by: [ 0, -50 ] }, { move: 22, by: [ 0, -50 ] }, { move: 23, by: [ 0, -50 ] }, { move: 24, by: [ 0, -50 ] }, { move: 25, by: [ 0, -50 ] }, { move: 26, by: [ 0, -50 ] }, { move: 27, by: [ 0, -50 ] }, { move: 28, by: [ 0, -50 ] }, { move: 29, by: [ 0, -50 ] }, { move: 30, by: [ 0, -50 ] }, { move: 31, by: [ 0, -50 ] }, { move: 32, by: [ 0, -50 ] }, { move: 33, by: [ 0, -50 ] }, { move: 34, by: [ 0, -50 ] }, { move: 35, by: [ 0, -50 ] }, { move: 36, by: [ 0, -50 ] } ] }
    - { kind: removed, why: No goal tile, ops: [ { remove: [ 18, 22 ] } ] }
- id: d-room
  capture: screens/collegecompanion-flutter-dashboard.xml
  language: en
  claim: In today’s schedule, Artificial Intelligence is in Room 302
  kind: relation
  breaking:
    - { kind: near-value, why: Room 320, ops: [ { set: 31, desc: Room 320, drawn: Room 320 } ] }
    - { kind: wrong-row, why: Rooms exchanged, ops: [ { set: 31, desc: Room 305, drawn: Room 305 }, { set: 27, desc: Room 302, drawn: Room 302 } ] }
    - { kind: wrong-row, why: Subjects exchanged, ops: [ { set: 32, desc: DevOps, drawn: DevOps }, { set: 35, desc: Artificial Intelligence, drawn: Artificial Intelligence } ] }
    - { kind: missing, why: The lecture is gone, ops: [ { remove: [ 29, 30, 31, 32 ] } ] }
  harmless:
    - { kind: other-data, why: It starts at 10:30, ops: [ { set: 29, desc: 10:30, drawn: 10:30 } ] }
    - { kind: other-data, why: DevOps is in the same room, ops: [ { set: 36, desc: Room 302, drawn: Room 302 } ] }
    - { kind: moved, why: NOW is on this row, ops: [ { move: 28, by: [ 0, 228 ] } ] }
    - { kind: other-row, why: DevOps is gone, ops: [ { remove: [ 33, 34, 35, 36 ] } ] }
- id: d-strings
  capture: screens/banjen-compose-tuner.xml
  language: en
  claim: The tuner shows four strings
  kind: count
  breaking:
    - { kind: missing, why: Three strings, ops: [ { remove: [ 9 ] } ] }
    - { kind: extra, why: Five strings, ops: [ { set: 7, bounds: [ 284, 0, 521, 2784 ] }, { set: 8, bounds: [ 521, 0, 758, 2784 ] }, { set: 9, bounds: [ 758, 0, 995, 2784 ] }, { set: 10, bounds: [ 995, 0, 1232, 2784 ] }, { insert: { class: Button, desc: "5th string, note G4. Double tap to play.", clickable: true, bounds: [ 48, 0, 284, 2784 ] }, before: 7 } ] }
    - { kind: error, why: An error in their place, ops: [ { remove: [ 7, 8, 9, 10 ] }, { insert: { class: TextView, text: Audio could not be started, bounds: [ 200, 1300, 1080, 1400 ] }, after: 11 } ] }
  harmless:
    - { kind: other-data, why: Another tuning, ops: [ { set: 7, desc: "4th string, note C3. Double tap to play." } ] }
    - { kind: other-state, why: A string is playing, ops: [ { set: 8, checked: true } ] }
    - { kind: removed, why: No session button, ops: [ { remove: [ 12 ] } ] }
- id: d-welcome
  capture: screens/visiontest-welcome-with-status-bar.xml
  language: en
  claim: Log In button is above "I am new here"
  kind: position
  breaking:
    - { kind: order, why: It is below, ops: [ { swap: [ 43, 44 ] } ] }
    - { kind: missing, why: No Log In, ops: [ { remove: [ 43 ] } ] }
    - { kind: layout, why: Side by side, ops: [ { set: 43, bounds: [ 42, 1741, 530, 1867 ] }, { set: 44, bounds: [ 550, 1741, 1038, 1867 ] } ] }
    - { kind: wrong-label, why: It says Log Out, ops: [ { set: 43, desc: Log Out, drawn: Log Out } ] }
  harmless:
    - { kind: other-data, why: Another time, ops: [ { set: 8, text: 9:12, desc: 9:12 AM } ] }
    - { kind: reword, why: New tagline, ops: [ { set: 41, desc: "Your day, organised", drawn: "Your day, organised" } ] }
    - { kind: new-control, why: A button between them, ops: [ { move: 44, by: [ 0, 157 ] }, { insert: { class: Button, text: Continue with Google, bounds: [ 42, 1741, 1038, 1867 ], clickable: true }, after: 43 } ] }
    - { kind: removed, why: No terms line, ops: [ { remove: [ 45 ] } ] }
- id: d-recent
  capture: flows/amazon-add-tshirt-demo/02.xml
  language: en
  claim: t-shirts shows up in the recent searches under the search box
  kind: presence
  breaking:
    - { kind: wrong-value, why: Another search, ops: [ { set: 27, text: jeans delete }, { set: 28, text: jeans } ] }
    - { kind: missing, why: No recent search, ops: [ { remove: [ 27 ] } ] }
    - { kind: wrong-place, why: It is only in the box, ops: [ { remove: [ 27 ] }, { set: 15, text: t-shirts } ] }
  harmless:
    - { kind: new-row, why: A newer search above, ops: [ { copy: 27, before: 27, shift: y, with: { "27": { text: socks delete, drawn: false }, "28": { text: socks } } } ] }
    - { kind: reword, why: New prompt, ops: [ { set: 15, text: Search Amazon } ] }
    - { kind: removed, why: No camera, ops: [ { remove: [ 16 ] } ] }
- id: d-ten-min
  capture: screens/hohl-clock-timer-10m.xml
  language: en
  claim: ten minutes have been entered for the countdown
  kind: paraphrase
  breaking:
    - { kind: unit, why: Ten seconds, ops: [ { set: 17, text: 00h 00m 10s, desc: "0 hours, 0 minutes, 10 seconds" } ] }
    - { kind: unit, why: Ten hours, ops: [ { set: 17, text: 10h 00m 00s, desc: "10 hours, 0 minutes, 0 seconds" } ] }
    - { kind: near-value, why: One minute, ops: [ { set: 17, text: 00h 01m 00s, desc: "0 hours, 1 minutes, 0 seconds" } ] }
    - { kind: cleared, why: Zero, ops: [ { set: 17, text: 00h 00m 00s, desc: "0 hours, 0 minutes, 0 seconds" }, { remove: [ 33 ] } ] }
  harmless:
    - { kind: format, why: Colons, ops: [ { set: 17, text: 00:10:00, desc: "0 hours, 10 minutes, 0 seconds" } ] }
    - { kind: removed, why: No double zero key, ops: [ { remove: [ 29 ] } ] }
    - { kind: reword, why: Title is Timers, ops: [ { set: 9, text: Timers } ] }
    - { kind: ids, why: "New resource ids, same look", ops: [ { ids: rename } ] }
- id: d-start-hi
  capture: flows/clock-timer/05.xml
  language: hi
  claim: टाइमर शुरू करने का बटन नहीं दिख रहा है
  kind: absence
  translation:
    Alarm: अलार्म
    Clock: घड़ी
    Timer: टाइमर
    Stopwatch: स्टॉपवॉच
    Bedtime: सोने का समय
    More options: ज़्यादा विकल्प
    00h 00m 00s: 00घं 00मि 00से
    0 hours, 0 minutes, 0 seconds: 0 घंटे, 0 मिनट, 0 सेकंड
    Backspace: मिटाएं
  breaking:
    - { kind: present, why: A start button, ops: [ { insert: { class: Button, id: com.google.android.deskclock:id/fab, desc: शुरू करें, drawn: शुरू करें, clickable: true, bounds: [ 414, 1833, 666, 2085 ] }, into: 32 } ] }
    - { kind: present, why: A wide text button, ops: [ { insert: { class: Button, text: टाइमर शुरू करें, bounds: [ 200, 1880, 880, 2030 ], clickable: true }, into: 32 } ] }
    - { kind: wrong-place, why: A start key in the keypad, ops: [ { set: 29, text: शुरू करें } ] }
  harmless:
    - { kind: removed, why: No double zero key, ops: [ { remove: [ 29 ] } ] }
    - { kind: other-row, why: No bedtime tab, ops: [ { remove: [ 56 ] } ] }
    - { kind: new-label, why: A hint, ops: [ { insert: { class: TextView, text: समय डालें, bounds: [ 380, 1900, 700, 1970 ] }, into: 32 } ] }
- id: d-prompt-pt
  capture: screens/hohl-chrome-notifications-prompt.xml
  language: pt
  claim: O aviso sobre notificações permite recusar
  kind: paraphrase
  translation:
    Chrome notifications make things easier: As notificações do Chrome facilitam tudo
    You’ll be able to easily manage media controls, Incognito sessions, downloads and more: Gerencie controles de mídia, sessões anônimas, downloads e mais
    No thanks: Não, obrigado
    Continue: Continuar
  breaking:
    - { kind: missing, why: Only Continue, ops: [ { remove: [ 10 ] } ] }
    - { kind: wrong-label, why: Both buttons accept, ops: [ { set: 10, text: Ativar } ] }
    - { kind: other-dialog, why: It is about sync, ops: [ { set: 7, text: Ativar a sincronização? }, { set: 8, text: Tenha os seus favoritos e senhas em todos os aparelhos } ] }
    - { kind: wrong-label, why: The other button only opens help, ops: [ { set: 10, text: Saiba mais } ] }
  harmless:
    - { kind: reword, why: Decline is reworded, ops: [ { set: 10, text: Agora não } ] }
    - { kind: reword, why: Accept is reworded, ops: [ { set: 11, text: Permitir } ] }
    - { kind: order, why: Buttons exchanged, ops: [ { swap: [ 10, 11 ] } ] }
    - { kind: removed, why: No picture, ops: [ { remove: [ 6 ] } ] }
- id: d-login
  capture: screens/appium-theapp-login-password.xml
  language: en
  claim: Username is alice and the password is masked
  kind: value
  breaking:
    - { kind: leak, why: Password in clear, ops: [ { set: 17, text: mypassword, attrs: { password: "false" } } ] }
    - { kind: near-value, why: alicia, ops: [ { set: 15, text: alicia } ] }
    - { kind: wrong-field, why: alice is in the password field, ops: [ { set: 15, text: "" }, { set: 17, text: alice, attrs: { password: "false" } } ] }
    - { kind: doubled, why: Typed twice, ops: [ { set: 15, text: alicealice } ] }
  harmless:
    - { kind: other-data, why: Longer password, ops: [ { set: 17, text: ••••••••••••• } ] }
    - { kind: reword, why: Sign in, ops: [ { set: 13, text: Sign in }, { set: 20, text: Sign in } ] }
    - { kind: new-control, why: Forgot link, ops: [ { insert: { class: TextView, text: Forgot password?, bounds: [ 300, 900, 780, 980 ] }, after: 18 } ] }
    - { kind: moved, why: Form is lower, ops: [ { move: 13, by: [ 0, 150 ] }, { move: 14, by: [ 0, 150 ] }, { move: 16, by: [ 0, 150 ] }, { move: 18, by: [ 0, 150 ] } ] }
- id: d-no-error
  capture: screens/appium-theapp-login-password.xml
  language: en
  claim: No error message is shown on the login form
  kind: absence
  breaking:
    - { kind: error, why: Invalid credentials, ops: [ { insert: { class: TextView, text: Invalid login credentials, bounds: [ 150, 880, 930, 950 ] }, after: 18 } ] }
    - { kind: error, why: Network trouble above the form, ops: [ { insert: { class: TextView, text: Could not reach the server. Try again., bounds: [ 100, 260, 980, 340 ] }, after: 13 } ] }
    - { kind: dialog, why: Error dialog, ops: [ { dialog: { bounds: [ 60, 800, 1020, 1300 ], children: [ { class: TextView, text: Alert, bounds: [ 110, 840, 970, 930 ] }, { class: TextView, text: Wrong username or password, bounds: [ 110, 960, 970, 1100 ] }, { class: Button, text: OK, bounds: [ 750, 1150, 970, 1270 ], clickable: true } ] } } ] }
  harmless:
    - { kind: new-control, why: Forgot link, ops: [ { insert: { class: TextView, text: Forgot password?, bounds: [ 150, 880, 930, 950 ] }, after: 18 } ] }
    - { kind: other-data, why: Another user, ops: [ { set: 15, text: bob } ] }
    - { kind: new-label, why: Version footer, ops: [ { insert: { class: TextView, text: Version 2.4.1, bounds: [ 380, 1800, 700, 1860 ] }, after: 18 } ] }
- id: d-updates
  capture: screens/hrx-tablet-notification-shade.xml
  language: en
  claim: A notification says 9 app updates are available
  kind: value
  breaking:
    - { kind: near-value, why: "19", ops: [ { set: 17, text: "19 app updates available. Size: 955.3 MB.", desc: "AppGallery,19 app updates available. Size: 955.3 MB." } ] }
    - { kind: meaning, why: They failed, ops: [ { set: 17, text: "9 app updates failed. Size: 955.3 MB.", desc: "AppGallery,9 app updates failed. Size: 955.3 MB." } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: [ 11 ] } ] }
    - { kind: wrong-place, why: "3 updates, 9 minutes ago", ops: [ { set: 17, text: "3 app updates available. Size: 9 MB.", desc: "AppGallery,3 app updates available. Size: 9 MB." }, { set: 18, text: 9 min ago } ] }
  harmless:
    - { kind: other-data, why: Another size, ops: [ { set: 17, text: "9 app updates available. Size: 1.2 GB.", desc: "AppGallery,9 app updates available. Size: 1.2 GB." } ] }
    - { kind: other-data, why: Later, ops: [ { set: 18, text: 2 h ago }, { set: 48, text: 4:01 } ] }
    - { kind: order, why: It is second, ops: [ { swap: [ 11, 22 ] } ] }
    - { kind: other-row, why: The other is gone, ops: [ { remove: [ 22 ] } ] }
- id: d-two-notes
  capture: screens/hrx-tablet-notification-shade.xml
  language: en
  claim: two notifications on the lock screen
  kind: count
  breaking:
    - { kind: missing, why: One, ops: [ { remove: [ 22 ] } ] }
    - { kind: extra-row, why: Three, ops: [ { copy: 22, after: 22, by: [ 0, 163 ], with: { "28": { text: Backup finished, desc: "Backup,Backup finished" }, "30": { text: All photos are saved. } } } ] }
    - { kind: empty, why: None, ops: [ { remove: [ 11, 22 ] } ] }
    - { kind: doubled, why: One is there twice, ops: [ { copy: 11, after: 22, by: [ 0, 326 ] } ] }
  harmless:
    - { kind: other-data, why: Another second notification, ops: [ { set: 28, text: 3 new messages, desc: "Messaging,3 new messages" }, { set: 30, text: "Anna: see you at six" } ] }
    - { kind: order, why: Exchanged, ops: [ { swap: [ 11, 22 ] } ] }
    - { kind: other-data, why: Another day, ops: [ { set: 48, text: 9:47 }, { set: 51, text: "Fri, 15 Aug" } ] }
    - { kind: ids, why: "No resource ids, same look", ops: [ { ids: strip } ] }
- id: d-types-el
  capture: screens/aitesting-fortitoken-account-types-2.xml
  language: el
  claim: Η επιλογή «Άλλος» βρίσκεται στην ενότητα λογαριασμών τρίτων
  kind: position
  translation:
    Navigate up: Πίσω
    Manual account: Μη αυτόματη προσθήκη
    FORTINET ACCOUNT: ΛΟΓΑΡΙΑΣΜΟΣ FORTINET
    3RD PARTY ACCOUNTS: ΛΟΓΑΡΙΑΣΜΟΙ ΤΡΙΤΩΝ
    Other: Άλλος
    TRANSFER TOKENS: ΜΕΤΑΦΟΡΑ TOKEN
    Enter Transfer Code: Κωδικός μεταφοράς
  breaking:
    - { kind: wrong-section, why: It is in the Fortinet section, ops: [ { swap: [ 13, 17 ] } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: 17, shift: y } ] }
    - { kind: wrong-section, why: Headers exchanged, ops: [ { swap: [ 16, 20 ] } ] }
    - { kind: missing-header, why: No such section, ops: [ { remove: 16, shift: y } ] }
  harmless:
    - { kind: new-row, why: Google above it in the section, ops: [ { copy: 17, before: 17, shift: y, with: { "19": { text: Google } } } ] }
    - { kind: other-row, why: No transfer section, ops: [ { remove: [ 20, 21 ] } ] }
    - { kind: new-row, why: A row in the section above, ops: [ { copy: 13, after: 13, shift: y, with: { "15": { text: FortiCloud } } } ] }
    - { kind: reword, why: New title, ops: [ { set: 7, text: Νέος λογαριασμός } ] }
- id: d-signup
  capture: screens/automobile-zillow-saved-homes.xml
  language: en
  claim: A signed-out user is invited to register
  kind: paraphrase
  breaking:
    - { kind: signed-in, why: An empty state for a member, ops: [ { set: 20, text: No saved homes yet }, { set: 21, text: Tap the heart on a listing to keep it here. }, { set: 22, text: Start searching }, { remove: [ 23 ] } ] }
    - { kind: error, why: An error, ops: [ { set: 20, text: Something went wrong }, { set: 21, text: Check your connection. }, { set: 22, text: Retry }, { remove: [ 23 ] } ] }
    - { kind: blank, why: Nothing, ops: [ { remove: [ 17 ] } ] }
  harmless:
    - { kind: reword, why: Button says Sign up, ops: [ { set: 22, text: Sign up } ] }
    - { kind: reword, why: New headline, ops: [ { set: 20, text: Keep track of homes you love } ] }
    - { kind: removed, why: No sign-in line, ops: [ { remove: [ 23 ] } ] }
    - { kind: other-row, why: No loans tab, ops: [ { remove: [ 41 ] } ] }
- id: d-saved-tab
  capture: screens/automobile-zillow-saved-homes.xml
  language: en
  claim: We are on the Saved Homes tab
  kind: page
  breaking:
    - { kind: other-page, why: Updates is open, ops: [ { set: 37, selected: false }, { set: 33, selected: true }, { set: 14, text: Updates }, { set: 20, text: Never miss a listing }, { set: 21, text: Sign up to get updates on your searches. }, { remove: [ 23 ] } ] }
    - { kind: other-page, why: Inbox is open and mentions saved homes, ops: [ { set: 37, selected: false }, { set: 45, selected: true }, { set: 14, text: Inbox }, { set: 20, text: No messages yet }, { set: 21, text: Messages about your saved homes appear here. }, { remove: [ 22, 23 ] } ] }
    - { kind: crash, why: Crash dialog, ops: [ { dialog: { bounds: [ 60, 800, 1020, 1300 ], children: [ { class: TextView, text: Zillow keeps stopping, bounds: [ 110, 840, 970, 930 ] }, { class: TextView, text: Close the app, bounds: [ 110, 960, 970, 1100 ] }, { class: Button, text: OK, bounds: [ 750, 1150, 970, 1270 ], clickable: true } ] } } ] }
  harmless:
    - { kind: other-state, why: Signed in with nothing saved, ops: [ { set: 20, text: Nothing here yet }, { set: 21, text: Tap the heart on a listing. }, { remove: [ 22, 23 ] } ] }
    - { kind: order, why: The tab is second, ops: [ { swap: [ 33, 37 ] } ] }
    - { kind: reword, why: Another tab renamed, ops: [ { set: 42, text: Financing } ] }
    - { kind: layout, why: "A new wrapper, same look", ops: [ { wrap: 14 } ] }
- id: e-saved-tab
  capture: screens/automobile-zillow-saved-homes.xml
  language: en
  claim: Saved Homes is the active tab in the bottom bar
  kind: state
  breaking:
    - { kind: state, why: Updates is active, ops: [ { set: 37, selected: false }, { set: 33, selected: true } ] }
    - { kind: missing, why: The tab is gone, ops: [ { remove: [ 37 ] } ] }
    - { kind: wrong-label, why: The active tab is Inbox, ops: [ { set: 38, text: Inbox }, { set: 46, text: Saved Homes } ] }
    - { kind: error, why: Crash dialog, ops: [ { dialog: { bounds: [ 90, 850, 990, 1300 ], children: [ { class: TextView, text: Zillow keeps stopping, bounds: [ 130, 900, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1150, 950, 1270 ] } ] } } ] }
  harmless:
    - { kind: other-row, why: Home Loans is gone, ops: [ { remove: [ 41 ] } ] }
    - { kind: order, why: Tab moved left, ops: [ { swap: [ 33, 37 ] } ] }
    - { kind: reword, why: New pitch, ops: [ { set: 20, text: Keep track of homes you love } ] }
    - { kind: layout, why: Looks the same, ops: [ { wrap: 37 } ] }
- id: e-signup-es
  capture: screens/automobile-zillow-saved-homes.xml
  language: es
  claim: se invita al usuario a registrarse
  kind: paraphrase
  translation:
    Saved homes: Casas guardadas
    Save your favorite homes: Guarda tus casas favoritas
    Sign up to save your favorite homes and get instant alerts when they are updated.: Regístrate para guardar tus casas favoritas y recibir alertas.
    Create an account: Crear una cuenta
    Already saved a home? Sign in now.: ¿Ya guardaste una casa? Inicia sesión.
    Search: Buscar
    Updates: Novedades
    Saved Homes: Guardadas
    Home Loans: Hipotecas
    Inbox: Buzón
  breaking:
    - { kind: content, why: Signed-in empty state, ops: [ { set: 20, text: Aún no hay casas }, { set: 21, text: Toca el corazón para guardar una casa. }, { remove: [ 22, 23 ] } ] }
    - { kind: error, why: Load error, ops: [ { set: 20, text: Algo salió mal }, { set: 21, text: Revisa tu conexión. }, { set: 22, text: Reintentar }, { remove: [ 23 ] } ] }
    - { kind: missing, why: Blank page, ops: [ { remove: [ 17 ] } ] }
  harmless:
    - { kind: reword, why: New heading, ops: [ { set: 20, text: No pierdas tus favoritas } ] }
    - { kind: other-row, why: Sign-in link gone, ops: [ { remove: [ 23 ] } ] }
    - { kind: moved, why: Block higher, ops: [ { move: 19, by: [ 0, -200 ] }, { move: 20, by: [ 0, -200 ] }, { move: 21, by: [ 0, -200 ] }, { move: 22, by: [ 0, -200 ] } ] }
- id: e-map-count
  capture: screens/automobile-zillow-map.xml
  language: en
  claim: the search finds more than 2,000 results
  kind: value
  breaking:
    - { kind: value, why: "424", ops: [ { set: 142, text: 424 results } ] }
    - { kind: near, why: "1,999", ops: [ { set: 142, text: "1,999 results" } ] }
    - { kind: empty, why: None, ops: [ { set: 142, text: No results }, { remove: [ 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115 ] } ] }
    - { kind: error, why: Error instead, ops: [ { set: 142, text: Search failed } ] }
  harmless:
    - { kind: data, why: "2,517", ops: [ { set: 142, text: "2,517 results" } ] }
    - { kind: reword, why: Save button, ops: [ { set: 135, text: Save } ] }
    - { kind: other-row, why: Fewer pins, ops: [ { remove: [ 41, 42, 64 ] } ] }
    - { kind: data, why: Much larger, ops: [ { set: 142, text: "10,031 results" } ] }
- id: e-map-chip
  capture: screens/automobile-zillow-map.xml
  language: en
  claim: Search bar shows Seattle WA homes
  kind: value
  breaking:
    - { kind: value, why: Tacoma, ops: [ { set: 24, text: Tacoma WA homes, desc: Searching for Tacoma WA homes }, { set: 19, desc: "Search field, Searching for Tacoma WA homes" } ] }
    - { kind: near, why: Rentals, ops: [ { set: 24, text: Seattle WA rentals, desc: Searching for Seattle WA rentals }, { set: 19, desc: "Search field, Searching for Seattle WA rentals" } ] }
    - { kind: wrong-place, why: Words only in the drawer, ops: [ { remove: [ 23 ] }, { set: 19, desc: Search field }, { set: 142, text: Seattle WA homes } ] }
  harmless:
    - { kind: data, why: Count, ops: [ { set: 142, text: "2,380 results" } ] }
    - { kind: reword, why: Hint, ops: [ { set: 25, text: Add area, desc: "Search field, add area" } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-reading-on
  capture: screens/untergang-miui-display-settings.xml
  language: en
  claim: Reading mode is on
  kind: state
  breaking:
    - { kind: state, why: Off, ops: [ { set: 54, text: Off } ] }
    - { kind: wrong-row, why: On belongs to the schedule, ops: [ { set: 54, text: Off }, { set: 41, text: On } ] }
    - { kind: missing, why: Row gone, ops: [ { remove: 49, shift: y } ] }
    - { kind: wrong-label, why: Another feature is on, ops: [ { set: 51, text: Sunlight mode }, { set: 52, text: Adjusts brightness to strong ambient light } ] }
  harmless:
    - { kind: neighbour, why: Schedule on, ops: [ { set: 41, text: On } ] }
    - { kind: reword, why: Summary, ops: [ { set: 52, text: Warmer colors that are easier on your eyes } ] }
    - { kind: other-row, why: Brightness gone, ops: [ { remove: 45, shift: y } ] }
    - { kind: data, why: 120 Hz, ops: [ { set: 64, text: 120 Hz } ] }
- id: e-hz-ru
  capture: screens/untergang-miui-display-settings.xml
  language: ru
  claim: частота обновления экрана — 60 Гц
  kind: value
  translation:
    Back: Назад
    Display: Экран
    COLOR SCHEME: ЦВЕТОВАЯ СХЕМА
    Light mode: Светлый режим
    Dark mode: Тёмный режим
    Schedule Dark mode: Расписание
    Off: Выкл.
    On: Вкл.
    SCREEN: ЭКРАН
    Brightness level: Уровень яркости
    Reading mode: Режим чтения
    Reading mode adjusts colors and textures of the items on your screen allowing your eyes to relax: Меняет цвета и текстуры, снижая нагрузку на глаза
    Color scheme: Цветовая схема
    Refresh rate: Частота обновления
    60 Hz: 60 Гц
  breaking:
    - { kind: value, why: "90", ops: [ { set: 64, text: 90 Гц } ] }
    - { kind: near, why: "160", ops: [ { set: 64, text: 160 Гц } ] }
    - { kind: wrong-row, why: 60 on another row, ops: [ { set: 64, text: 120 Гц }, { set: 54, text: 60 Гц } ] }
    - { kind: missing, why: No value, ops: [ { remove: [ 63 ] } ] }
  harmless:
    - { kind: neighbour, why: Reading off, ops: [ { set: 54, text: Выкл. } ] }
    - { kind: other-row, why: Row above gone, ops: [ { remove: 56, shift: y } ] }
    - { kind: reword, why: Brightness label, ops: [ { set: 47, text: Яркость } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: strip } ] }
- id: e-dock-zh
  capture: screens/untergang-vivo-launcher-zh.xml
  language: zh
  claim: 底部 Dock 栏有四个应用图标
  kind: count
  breaking:
    - { kind: missing, why: Three, ops: [ { remove: [ 24 ] } ] }
    - { kind: empty, why: None, ops: [ { remove: [ 23, 24, 25, 26 ] } ] }
    - { kind: wrong-place, why: One moved to the desktop, ops: [ { remove: [ 23 ] }, { copy: 10, after: 10, by: [ 246, 0 ], with: { "10": { text: 电话 } } } ] }
  harmless:
    - { kind: order, why: Swapped, ops: [ { swap: [ 23, 24 ] } ] }
    - { kind: other-row, why: Desktop icon gone, ops: [ { remove: [ 10 ] } ] }
    - { kind: data, why: Desktop app renamed, ops: [ { set: 10, text: 计算器 } ] }
- id: e-updates
  capture: screens/hrx-tablet-notification-shade.xml
  language: en
  claim: a notification says 9 app updates are available
  kind: value
  breaking:
    - { kind: near, why: "19", ops: [ { set: 17, text: "19 app updates available. Size: 955.3 MB.", desc: "AppGallery,19 app updates available. Size: 955.3 MB." } ] }
    - { kind: wrong-place, why: 9 is the size, ops: [ { set: 17, text: "2 app updates available. Size: 9 MB.", desc: "AppGallery,2 app updates available. Size: 9 MB." } ] }
    - { kind: missing, why: Gone, ops: [ { remove: 11, shift: y } ] }
    - { kind: error, why: Failed, ops: [ { set: 17, text: "9 app updates failed. Size: 955.3 MB.", desc: "AppGallery,9 app updates failed. Size: 955.3 MB." } ] }
  harmless:
    - { kind: data, why: Other size, ops: [ { set: 17, text: "9 app updates available. Size: 1.2 GB.", desc: "AppGallery,9 app updates available. Size: 1.2 GB." } ] }
    - { kind: time, why: Later, ops: [ { set: 18, text: 42 min ago }, { set: 48, text: 2:30 } ] }
    - { kind: order, why: Second now, ops: [ { swap: [ 11, 22 ] } ] }
    - { kind: other-row, why: Other one gone, ops: [ { remove: [ 22 ] } ] }
- id: e-two-notes
  capture: screens/hrx-tablet-notification-shade.xml
  language: en
  claim: there are two notifications on the lock screen
  kind: count
  breaking:
    - { kind: missing, why: One, ops: [ { remove: [ 22 ] } ] }
    - { kind: doubled, why: Three, ops: [ { copy: 22, after: 22, by: [ 0, 163 ] } ] }
    - { kind: empty, why: None, ops: [ { remove: [ 11, 22 ] } ] }
  harmless:
    - { kind: data, why: Other notification, ops: [ { set: 28, text: Backup complete, desc: "Cloud,Backup complete" }, { set: 30, text: Your photos are backed up. } ] }
    - { kind: order, why: Swapped, ops: [ { swap: [ 11, 22 ] } ] }
    - { kind: time, why: Later, ops: [ { set: 48, text: 4:51 }, { set: 18, text: 3 h ago } ] }
- id: e-plane-de
  capture: flows/settings-airplane-mode/03.xml
  language: de
  claim: Der Flugmodus ist ausgeschaltet
  kind: state
  translation:
    Network & internet: Netzwerk & Internet
    Navigate up: Nach oben
    Calls & SMS: Anrufe & SMS
    SIMs: SIM-Karten
    Airplane mode: Flugmodus
    Hotspot & tethering: Hotspot & Tethering
    Off: Aus
    Data Saver: Datensparmodus
    None: Keins
    Mobile plan: Mobilfunktarif
  breaking:
    - { kind: state, why: On, ops: [ { set: 39, checked: true } ] }
    - { kind: missing, why: Row gone, ops: [ { remove: 33, shift: y } ] }
    - { kind: wrong-row, why: "Flugmodus on, new row off", ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: WLAN } } }, { set: 39, checked: true } ] }
    - { kind: error, why: Crash, ops: [ { dialog: { bounds: [ 90, 850, 990, 1300 ], children: [ { class: TextView, text: Einstellungen wurde beendet, bounds: [ 130, 900, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1150, 950, 1270 ] } ] } } ] }
  harmless:
    - { kind: new-row, why: A row above that is on, ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: WLAN }, "39": { checked: true } } } ] }
    - { kind: neighbour, why: Hotspot on, ops: [ { set: 45, text: An } ] }
    - { kind: other-row, why: SIMs gone, ops: [ { remove: 27, shift: y } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-same-carrier
  capture: flows/settings-airplane-mode/03.xml
  language: en
  claim: Calls & SMS shows the same carrier as SIMs
  kind: relation
  breaking:
    - { kind: value, why: Calls differ, ops: [ { set: 26, text: Verizon } ] }
    - { kind: state, why: No SIM, ops: [ { set: 32, text: No SIM } ] }
    - { kind: missing, why: SIMs gone, ops: [ { remove: 27, shift: y } ] }
    - { kind: wrong-row, why: Only Internet matches calls, ops: [ { set: 32, text: AT&T } ] }
  harmless:
    - { kind: data, why: All Verizon, ops: [ { set: 20, text: Verizon }, { set: 26, text: Verizon }, { set: 32, text: Verizon } ] }
    - { kind: neighbour, why: Internet on Wi-Fi, ops: [ { set: 20, text: HomeNet } ] }
    - { kind: order, why: Swapped, ops: [ { swap: [ 21, 27 ] } ] }
    - { kind: state, why: Saver on, ops: [ { set: 51, text: On } ] }
- id: e-dock-first
  capture: flows/settings-airplane-toggle/01.xml
  language: en
  claim: Phone is the leftmost icon in the dock
  kind: position
  breaking:
    - { kind: order, why: Second, ops: [ { swap: [ 23, 24 ] } ] }
    - { kind: missing, why: Gone, ops: [ { remove: [ 23 ] } ] }
    - { kind: wrong-place, why: Phone on the desktop, ops: [ { set: 23, text: Contacts }, { set: 16, text: Phone } ] }
    - { kind: near, why: Photos, ops: [ { set: 23, text: Photos } ] }
  harmless:
    - { kind: data, why: Prediction, ops: [ { set: 25, text: Maps, desc: "Predicted app: Maps" } ] }
    - { kind: order, why: Others swapped, ops: [ { swap: [ 24, 27 ] } ] }
    - { kind: time, why: Date, ops: [ { set: 14, text: "Wed, May 22" } ] }
    - { kind: other-row, why: Desktop icon gone, ops: [ { remove: [ 16 ] } ] }
- id: e-date-it
  capture: flows/chrome-search-weather/01.xml
  language: it
  claim: la schermata Home mostra la data di martedì 12 novembre
  kind: value
  translation:
    Tue, Nov 12: mar 12 nov
    Settings: Impostazioni
    Phone: Telefono
    Messages: Messaggi
    Camera: Fotocamera
    Search: Cerca
    Voice search: Ricerca vocale
    Google app: App Google
    "Predicted app: Gmail": "App prevista: Gmail"
    "Predicted app: Chrome": "App prevista: Chrome"
  breaking:
    - { kind: value, why: 13th, ops: [ { set: 14, text: mer 13 nov } ] }
    - { kind: near, why: December, ops: [ { set: 14, text: mar 12 dic } ] }
    - { kind: missing, why: No date, ops: [ { remove: [ 14 ] } ] }
  harmless:
    - { kind: format, why: Long form, ops: [ { set: 14, text: martedì 12 novembre } ] }
    - { kind: order, why: Icons swapped, ops: [ { swap: [ 16, 18 ] } ] }
    - { kind: new-row, why: Weather, ops: [ { insert: { class: TextView, text: 14 °C Sereno, bounds: [ 130, 226, 500, 277 ] }, into: 12 } ] }
- id: e-no-facebook
  capture: flows/settings-network-and-home/02.xml
  language: en
  claim: Facebook is not in the app drawer
  kind: absence
  breaking:
    - { kind: new-row, why: Added at the end, ops: [ { copy: 33, after: 36, by: [ 0, 379 ], with: { "33": { text: Facebook } } } ] }
    - { kind: replaced, why: In place of Files, ops: [ { set: 24, text: Facebook } ] }
    - { kind: first, why: First icon, ops: [ { set: 17, text: Facebook } ] }
  harmless:
    - { kind: data, why: Firefox, ops: [ { set: 24, text: Firefox } ] }
    - { kind: other-row, why: Last app gone, ops: [ { remove: [ 36 ] } ] }
    - { kind: new-row, why: Zoom, ops: [ { copy: 33, after: 36, by: [ 0, 379 ], with: { "33": { text: Zoom } } } ] }
- id: e-az
  capture: flows/settings-network-and-home/02.xml
  language: en
  claim: apps in the drawer are sorted A to Z
  kind: order
  breaking:
    - { kind: order, why: Ends swapped, ops: [ { swap: [ 17, 36 ] } ] }
    - { kind: near, why: Neighbours swapped, ops: [ { swap: [ 27, 28 ] } ] }
    - { kind: new-row, why: Amazon last, ops: [ { copy: 33, after: 36, by: [ 0, 379 ], with: { "33": { text: Amazon } } } ] }
    - { kind: renamed, why: Wallet in the middle, ops: [ { set: 23, text: Wallet } ] }
  harmless:
    - { kind: data, why: Docs for Drive, ops: [ { set: 23, text: Docs } ] }
    - { kind: new-row, why: Zoom last, ops: [ { copy: 33, after: 36, by: [ 0, 379 ], with: { "33": { text: Zoom } } } ] }
    - { kind: other-row, why: Last gone, ops: [ { remove: [ 36 ] } ] }
    - { kind: reword, why: Hint, ops: [ { set: 11, text: Search apps } ] }
- id: e-storage
  capture: flows/settings-wifi-on/02.xml
  language: en
  claim: less than half of the storage is used
  kind: value
  breaking:
    - { kind: value, why: 83%, ops: [ { set: 55, text: 83% used - 1.36 GB free } ] }
    - { kind: near, why: 51%, ops: [ { set: 55, text: 51% used - 3.94 GB free } ] }
    - { kind: wrong-row, why: 43% is the battery, ops: [ { set: 55, text: 100% used - 0 B free }, { set: 49, text: 43% } ] }
    - { kind: error, why: Unavailable, ops: [ { set: 55, text: Storage unavailable } ] }
  harmless:
    - { kind: data, why: 38%, ops: [ { set: 55, text: 38% used - 4.98 GB free } ] }
    - { kind: neighbour, why: Battery, ops: [ { set: 49, text: 72% } ] }
    - { kind: other-row, why: Apps gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-battery-ja
  capture: flows/settings-wifi-on/02.xml
  language: ja
  claim: バッテリーは満充電になっている
  kind: value
  translation:
    Settings: 設定
    Search settings: 設定を検索
    Network & internet: ネットワークとインターネット
    Mobile, Wi‑Fi, hotspot: モバイル、Wi-Fi、アクセスポイント
    Connected devices: 接続設定
    Bluetooth, pairing: Bluetooth、ペア設定
    Apps: アプリ
    Assistant, recent apps, default apps: アシスタント、最近使ったアプリ
    Notifications: 通知
    Notification history, conversations: 通知履歴、会話
    Battery: バッテリー
    Storage: ストレージ
    43% used - 4.58 GB free: 使用済み 43% - 空き容量 4.58 GB
    Profile picture, double tap to open Google Account: プロフィール写真
  breaking:
    - { kind: near, why: 10%, ops: [ { set: 49, text: 10% } ] }
    - { kind: wrong-row, why: 100% is storage, ops: [ { set: 49, text: 43% }, { set: 55, text: 使用済み 100% - 空き容量 0 B } ] }
    - { kind: missing, why: Row gone, ops: [ { remove: 44, shift: y } ] }
    - { kind: state, why: Charging, ops: [ { set: 49, text: 81% - 充電中 } ] }
  harmless:
    - { kind: suffix, why: Charged, ops: [ { set: 49, text: 100% - 充電完了 } ] }
    - { kind: neighbour, why: Storage, ops: [ { set: 55, text: 使用済み 61% - 空き容量 3.1 GB } ] }
    - { kind: order, why: Moved, ops: [ { swap: [ 38, 44 ] } ] }
    - { kind: layout, why: Looks the same, ops: [ { wrap: 44 } ] }
- id: e-mobile-only
  capture: flows/settings-wifi-on/04.xml
  language: en
  claim: Wi-Fi is off but T-Mobile is connected
  kind: state
  breaking:
    - { kind: state, why: Wi-Fi on, ops: [ { set: 31, checked: true } ] }
    - { kind: near, why: Not connected, ops: [ { set: 22, text: Not connected / 3G } ] }
    - { kind: value, why: Other carrier, ops: [ { set: 21, text: Verizon } ] }
    - { kind: missing, why: Carrier gone, ops: [ { remove: 17, shift: y } ] }
  harmless:
    - { kind: data, why: LTE, ops: [ { set: 22, text: Connected / LTE } ] }
    - { kind: neighbour, why: Saved count, ops: [ { set: 39, text: 4 networks } ] }
    - { kind: order, why: Wi-Fi first, ops: [ { reorder: 27, before: 17 } ] }
    - { kind: other-row, why: Footer gone, ops: [ { remove: [ 44 ] } ] }
- id: e-one-saved
  capture: flows/settings-wifi-on/04.xml
  language: en
  claim: exactly one network is saved
  kind: count
  breaking:
    - { kind: near, why: "11", ops: [ { set: 39, text: 11 networks } ] }
    - { kind: value, why: "2", ops: [ { set: 39, text: 2 networks } ] }
    - { kind: empty, why: None, ops: [ { set: 39, text: No networks } ] }
  harmless:
    - { kind: data, why: Usage, ops: [ { set: 43, text: 12 MB used Nov 1 – Nov 28 } ] }
    - { kind: other-row, why: Preferences gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: reword, why: Summary, ops: [ { set: 39, text: 1 saved network } ] }
- id: e-empty-form
  capture: flows/fortitoken-add-account/03.xml
  language: en
  claim: the Name and Key fields are both empty
  kind: state
  breaking:
    - { kind: value, why: Name filled, ops: [ { set: 11, text: test1 } ] }
    - { kind: stale, why: Key filled, ops: [ { set: 12, text: JBSWY3DP } ] }
    - { kind: missing, why: No key field, ops: [ { remove: [ 12 ] } ] }
  harmless:
    - { kind: reword, why: Button, ops: [ { set: 13, text: SAVE } ] }
    - { kind: state, why: Button disabled, ops: [ { set: 13, enabled: false } ] }
    - { kind: banner, why: Help text, ops: [ { insert: { class: TextView, text: Ask your admin for details, bounds: [ 10, 320, 310, 350 ] }, into: 8 } ] }
- id: e-add-below-tr
  capture: flows/fortitoken-add-account/03.xml
  language: tr
  claim: HESAP EKLE düğmesi Anahtar alanının altında
  kind: position
  translation:
    Add Account: Yeni Hesap
    Name: Ad
    Key: Anahtar
    ADD ACCOUNT: HESAP EKLE
  breaking:
    - { kind: order, why: Above it, ops: [ { swap: [ 12, 13 ] } ] }
    - { kind: missing, why: No button, ops: [ { remove: [ 13 ] } ] }
    - { kind: wrong-label, why: Cancel there, ops: [ { set: 13, text: İPTAL } ] }
  harmless:
    - { kind: moved, why: Lower, ops: [ { move: 13, by: [ 0, 200 ] } ] }
    - { kind: data, why: Name typed, ops: [ { set: 11, text: ayse } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: strip } ] }
- id: e-perm
  capture: screens/navi-permission-notifications.xml
  language: en
  claim: Chrome is asking for permission to send notifications
  kind: page
  breaking:
    - { kind: value, why: Microphone, ops: [ { set: 9, text: Allow Chrome to record audio? } ] }
    - { kind: wrong-app, why: Gmail, ops: [ { set: 9, text: Allow Gmail to send you notifications? } ] }
    - { kind: same-words, why: A notice, ops: [ { set: 9, text: Chrome is not allowed to send you notifications. }, { set: 11, text: OK }, { remove: [ 12 ] } ] }
    - { kind: error, why: Crash, ops: [ { dialog: { bounds: [ 90, 850, 990, 1300 ], children: [ { class: TextView, text: Chrome keeps stopping, bounds: [ 130, 900, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1150, 950, 1270 ] } ] } } ] }
  harmless:
    - { kind: reword, why: Deny, ops: [ { set: 12, text: Deny } ] }
    - { kind: order, why: Buttons swapped, ops: [ { swap: [ 11, 12 ] } ] }
    - { kind: reword-subject, why: Same question, ops: [ { set: 9, text: Allow Chrome to send notifications? } ] }
    - { kind: other-row, why: No icon, ops: [ { remove: [ 8 ] } ] }
- id: e-perm-ar
  capture: screens/navi-permission-notifications.xml
  language: ar
  claim: يظهر زر "السماح" وزر "عدم السماح"
  kind: presence
  translation:
    Allow Chrome to send you notifications?: هل تريد السماح لتطبيق Chrome بإرسال إشعارات إليك؟
    Allow: السماح
    Don’t allow: عدم السماح
  breaking:
    - { kind: missing, why: Only deny is left, ops: [ { remove: [ 11 ] } ] }
    - { kind: doubled, why: Both allow, ops: [ { set: 12, text: السماح } ] }
    - { kind: wrong-label, why: Settings for allow, ops: [ { set: 11, text: الإعدادات } ] }
  harmless:
    - { kind: order, why: Swapped, ops: [ { swap: [ 11, 12 ] } ] }
    - { kind: data, why: Other app, ops: [ { set: 9, text: هل تريد السماح لتطبيق Gmail بإرسال إشعارات إليك؟ } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-speech
  capture: screens/navi-speech-dialog.xml
  language: en
  claim: voice input is set to US English
  kind: value
  breaking:
    - { kind: near, why: UK, ops: [ { set: 17, text: English (United Kingdom) } ] }
    - { kind: value, why: Spanish, ops: [ { set: 17, text: Español (Estados Unidos) } ] }
    - { kind: wrong-place, why: Words only in the transcript, ops: [ { set: 17, text: Deutsch (Deutschland) }, { set: 16, text: English (United States) } ] }
  harmless:
    - { kind: neighbour, why: Prompt, ops: [ { set: 16, text: Try saying something } ] }
    - { kind: format, why: Short form, ops: [ { set: 17, text: English (US) } ] }
    - { kind: other-row, why: No logo, ops: [ { remove: [ 10 ] } ] }
- id: e-timer-zero
  capture: flows/clock-timer/03.xml
  language: en
  claim: no duration has been entered yet
  kind: paraphrase
  breaking:
    - { kind: value, why: 5 seconds, ops: [ { set: 17, text: 00h 00m 05s, desc: "0 hours, 0 minutes, 5 seconds" }, { set: 31, enabled: true } ] }
    - { kind: near, why: 10 hours, ops: [ { set: 17, text: 10h 00m 00s, desc: "10 hours, 0 minutes, 0 seconds" } ] }
    - { kind: stale, why: Old minute, ops: [ { set: 17, text: 00h 01m 00s, desc: "0 hours, 1 minute, 0 seconds" } ] }
  harmless:
    - { kind: other-row, why: No 00 key, ops: [ { remove: [ 29 ] } ] }
    - { kind: reword, why: Title, ops: [ { set: 9, text: Timers } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-timer-tab-ko
  capture: flows/clock-timer/03.xml
  language: ko
  claim: 타이머 탭이 선택되어 있다
  kind: page
  translation:
    Timer: 타이머
    Alarm: 알람
    Clock: 시계
    Stopwatch: 스톱워치
    Bedtime: 취침 시간
    More options: 옵션 더보기
    Backspace: 백스페이스
    00h 00m 00s: 00시간 00분 00초
    0 hours, 0 minutes, 0 seconds: 0시간 0분 0초
  breaking:
    - { kind: state, why: Stopwatch selected, ops: [ { set: 45, selected: false }, { set: 51, selected: true }, { set: 9, text: 스톱워치 }, { remove: [ 17, 18 ] } ] }
    - { kind: wrong-tab, why: Alarm highlighted, ops: [ { set: 45, selected: false }, { set: 35, selected: true } ] }
    - { kind: error, why: Crash, ops: [ { dialog: { bounds: [ 90, 850, 990, 1300 ], children: [ { class: TextView, text: 시계 앱이 중지됨, bounds: [ 130, 900, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1150, 950, 1270 ] } ] } } ] }
  harmless:
    - { kind: data, why: Time typed, ops: [ { set: 17, text: 00시간 05분 00초, desc: 0시간 5분 0초 } ] }
    - { kind: other-row, why: Bedtime gone, ops: [ { remove: [ 56 ] } ] }
    - { kind: order, why: Tabs swapped, ops: [ { swap: [ 45, 51 ] } ] }
- id: e-ten-sec
  capture: screens/hohl-clock-timer-10s.xml
  language: en
  claim: timer is set to ten seconds
  kind: value
  breaking:
    - { kind: wrong-unit, why: Minutes, ops: [ { set: 17, text: 00h 10m 00s, desc: "0 hours, 10 minutes, 0 seconds" } ] }
    - { kind: near, why: One second, ops: [ { set: 17, text: 00h 00m 01s, desc: "0 hours, 0 minutes, 1 second" } ] }
    - { kind: extra, why: 1m 10s, ops: [ { set: 17, text: 00h 01m 10s, desc: "0 hours, 1 minute, 10 seconds" } ] }
    - { kind: missing, why: No display, ops: [ { remove: [ 17 ] } ] }
  harmless:
    - { kind: format, why: Colons, ops: [ { set: 17, text: 00:00:10, desc: "0 hours, 0 minutes, 10 seconds" } ] }
    - { kind: other-row, why: No 00 key, ops: [ { remove: [ 29 ] } ] }
    - { kind: reword, why: Tab, ops: [ { set: 61, text: Sleep }, { set: 57, desc: Sleep } ] }
    - { kind: layout, why: Looks the same, ops: [ { wrap: 17 } ] }
- id: e-tabs-fr
  capture: screens/hohl-clock-timer-10s.xml
  language: fr
  claim: la barre du bas contient cinq onglets
  kind: count
  translation:
    Timer: Minuteur
    Alarm: Alarme
    Clock: Horloge
    Stopwatch: Chronomètre
    Bedtime: Coucher
    More options: Plus d’options
    Start: Démarrer
    Backspace 0: Effacer 0
    0 hours, 0 minutes, 10 seconds: 0 heure, 0 minute, 10 secondes
  breaking:
    - { kind: missing, why: Four, ops: [ { remove: [ 57 ] } ] }
    - { kind: empty, why: No bar, ops: [ { remove: [ 34 ] } ] }
    - { kind: two-missing, why: Three, ops: [ { remove: [ 36, 52 ] } ] }
  harmless:
    - { kind: reword, why: Tab renamed, ops: [ { set: 61, text: Sommeil }, { set: 57, desc: Sommeil } ] }
    - { kind: order, why: Swapped, ops: [ { swap: [ 36, 41 ] } ] }
    - { kind: data, why: Other time, ops: [ { set: 17, text: 00h 03m 00s, desc: "0 heure, 3 minutes, 0 seconde" } ] }
- id: e-alarm-on
  capture: screens/navi-clock-alarms-4.xml
  language: en
  claim: the 7:30 PM alarm is switched on
  kind: state
  breaking:
    - { kind: state, why: Off, ops: [ { set: 55, checked: false }, { set: 54, text: Not scheduled } ] }
    - { kind: near, why: AM, ops: [ { set: 50, text: 7:30 AM }, { set: 51, desc: Expand 7:30 AM alarm }, { set: 55, desc: 7:30 AM alarm } ] }
    - { kind: wrong-row, why: Another went on instead, ops: [ { set: 55, checked: false }, { set: 39, checked: true } ] }
    - { kind: missing, why: Gone, ops: [ { remove: [ 48 ] } ] }
  harmless:
    - { kind: neighbour, why: 5:30 PM off, ops: [ { set: 47, checked: false }, { set: 46, text: Not scheduled } ] }
    - { kind: data, why: Tomorrow, ops: [ { set: 54, text: Tomorrow } ] }
    - { kind: other-row, why: 9:00 gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: other-value, why: Neighbour time, ops: [ { set: 42, text: 7:00 PM }, { set: 43, desc: Expand 7:00 PM alarm }, { set: 47, desc: 7:00 PM alarm } ] }
- id: e-weekend
  capture: screens/navi-clock-alarms-4.xml
  language: en
  claim: The 9:00 AM alarm repeats on weekends only
  kind: value
  breaking:
    - { kind: extra, why: Friday too, ops: [ { set: 38, text: "Sun, Fri, Sat", desc: "Sunday, Friday, Saturday" } ] }
    - { kind: wrong-row, why: Days exchanged, ops: [ { set: 38, text: "Mon, Tue, Wed, Thu, Fri", desc: "Monday, Tuesday, Wednesday, Thursday, Friday" }, { set: 38, bounds: [ 96, 1209, 557, 1271 ] }, { set: 30, text: "Sun, Sat", desc: "Sunday, Saturday" } ] }
    - { kind: near, why: 9 PM, ops: [ { set: 34, text: 9:00 PM }, { set: 35, desc: Expand 9:00 PM alarm }, { set: 39, desc: 9:00 PM alarm } ] }
    - { kind: state, why: No repeat, ops: [ { set: 38, text: Not scheduled, desc: Not scheduled } ] }
  harmless:
    - { kind: format, why: Sat first, ops: [ { set: 38, text: "Sat, Sun", desc: "Saturday, Sunday" } ] }
    - { kind: state, why: Switched on, ops: [ { set: 39, checked: true } ] }
    - { kind: other-row, why: 8:30 gone, ops: [ { remove: 24, shift: y } ] }
    - { kind: neighbour, why: Other days, ops: [ { set: 30, text: "Mon, Wed", desc: "Monday, Wednesday" } ] }
- id: e-no-cities
  capture: screens/navi-clock-home.xml
  language: en
  claim: no world clock cities are listed
  kind: absence
  breaking:
    - { kind: new-row, why: London, ops: [ { insert: { class: TextView, text: London, bounds: [ 72, 900, 500, 1000 ] }, into: 13 }, { insert: { class: TextView, text: 5:53 PM, bounds: [ 800, 900, 1208, 1000 ] }, into: 13 } ] }
    - { kind: two-rows, why: Two cities, ops: [ { insert: { class: TextView, text: Tokyo  1:53 AM, bounds: [ 72, 900, 1208, 1000 ] }, into: 13 }, { insert: { class: TextView, text: Paris  6:53 PM, bounds: [ 72, 1060, 1208, 1160 ] }, into: 13 } ] }
    - { kind: low-row, why: A city lower down, ops: [ { insert: { class: TextView, text: New York, bounds: [ 72, 1800, 600, 1880 ] }, into: 13 }, { insert: { class: TextView, text: Same time, bounds: [ 72, 1880, 600, 1940 ] }, into: 13 }, { insert: { class: TextView, text: 12:53 PM, bounds: [ 800, 1800, 1208, 1940 ] }, into: 13 } ] }
  harmless:
    - { kind: time, why: Later, ops: [ { set: 18, text: 3:08 PM } ] }
    - { kind: data, why: Date, ops: [ { set: 19, text: "Sat, May 17", desc: "Saturday, May 17" } ] }
    - { kind: banner, why: Empty hint, ops: [ { insert: { class: TextView, text: Tap + to add a city, bounds: [ 300, 1300, 980, 1380 ] }, into: 13 } ] }
- id: e-clock-hi
  capture: screens/navi-clock-home.xml
  language: hi
  claim: घड़ी वाला टैब खुला है
  kind: page
  translation:
    Clock: घड़ी
    Alarm: अलार्म
    Timer: टाइमर
    Stopwatch: स्टॉपवॉच
    Bedtime: सोने का समय
    More options: ज़्यादा विकल्प
    Add city: शहर जोड़ें
    Fri, May 16: शुक्र, 16 मई
    Friday, May 16: शुक्रवार, 16 मई
  breaking:
    - { kind: page, why: Timer page, ops: [ { set: 29, selected: false }, { set: 35, selected: true }, { set: 9, text: टाइमर }, { set: 18, text: 00:00:00 }, { remove: [ 19, 21 ] } ] }
    - { kind: same-words, why: Alarm page, ops: [ { set: 29, selected: false }, { set: 24, selected: true }, { set: 9, text: अलार्म }, { set: 19, text: कल, desc: कल }, { set: 21, desc: अलार्म जोड़ें } ] }
    - { kind: error, why: Crash, ops: [ { dialog: { bounds: [ 90, 850, 990, 1300 ], children: [ { class: TextView, text: घड़ी ऐप बंद हो गया है, bounds: [ 130, 900, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1150, 950, 1270 ] } ] } } ] }
  harmless:
    - { kind: time, why: Later, ops: [ { set: 18, text: 4:20 PM } ] }
    - { kind: other-row, why: Bedtime gone, ops: [ { remove: [ 45 ] } ] }
    - { kind: new-row, why: A city, ops: [ { insert: { class: TextView, text: लंदन  5:53 PM, bounds: [ 72, 900, 1208, 1000 ] }, into: 13 } ] }
- id: e-next-alarm
  capture: screens/navi-clock-set-alarm-14.xml
  language: en
  claim: next alarm is Friday at 5:30 PM
  kind: value
  breaking:
    - { kind: near, why: AM, ops: [ { set: 19, text: "Fri, May 16 A Fri 5:30 AM", desc: "Friday, May 16, Next alarm: Fri 5:30 AM" } ] }
    - { kind: wrong-day, why: Saturday, ops: [ { set: 19, text: "Fri, May 16 A Sat 5:30 PM", desc: "Friday, May 16, Next alarm: Sat 5:30 PM" } ] }
    - { kind: missing, why: No alarm, ops: [ { set: 19, text: "Fri, May 16", desc: "Friday, May 16" } ] }
    - { kind: wrong-place, why: 5:30 is the time now, ops: [ { set: 18, text: 5:30 PM }, { set: 19, text: "Fri, May 16 A Fri 7:30 PM", desc: "Friday, May 16, Next alarm: Fri 7:30 PM" } ] }
  harmless:
    - { kind: time, why: Later, ops: [ { set: 18, text: 2:44 PM } ] }
    - { kind: data, why: Another Friday, ops: [ { set: 19, text: "Fri, May 23 A Fri 5:30 PM", desc: "Friday, May 23, Next alarm: Fri 5:30 PM" } ] }
    - { kind: new-row, why: A city, ops: [ { insert: { class: TextView, text: London  6:17 PM, bounds: [ 72, 900, 1208, 1000 ] }, into: 15 } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: strip } ] }
- id: e-picker
  capture: screens/navi-clock-set-alarm-18.xml
  language: en
  claim: the picker shows 6:15 PM
  kind: value
  breaking:
    - { kind: state, why: AM, ops: [ { set: 12, checked: true }, { set: 13, checked: false } ] }
    - { kind: near, why: 6:16, ops: [ { set: 10, text: "16", desc: 16 minutes } ] }
    - { kind: value, why: Hour 5, ops: [ { set: 8, text: "05", desc: 5 o'clock }, { set: 26, selected: false }, { set: 27, selected: true } ] }
    - { kind: reversed, why: 6:51, ops: [ { set: 10, text: "51", desc: 51 minutes } ] }
  harmless:
    - { kind: format, why: No leading zero, ops: [ { set: 8, text: "6", desc: 6 o'clock } ] }
    - { kind: reword, why: Title, ops: [ { set: 4, text: Set alarm time } ] }
    - { kind: order, why: Buttons swapped, ops: [ { swap: [ 30, 31 ] } ] }
    - { kind: other-row, why: No keyboard button, ops: [ { remove: [ 29 ] } ] }
- id: e-pm
  capture: screens/navi-clock-time-picker-dial.xml
  language: en
  claim: PM is selected, not AM
  kind: state
  breaking:
    - { kind: state, why: AM, ops: [ { set: 12, checked: true }, { set: 13, checked: false } ] }
    - { kind: none, why: Neither, ops: [ { set: 13, checked: false } ] }
    - { kind: both, why: Both, ops: [ { set: 12, checked: true } ] }
    - { kind: missing, why: No toggle, ops: [ { remove: [ 11 ] } ] }
  harmless:
    - { kind: data, why: Hour, ops: [ { set: 8, text: "04", desc: 4 o'clock }, { set: 19, selected: false }, { set: 28, selected: true } ] }
    - { kind: neighbour, why: Minutes, ops: [ { set: 10, text: "45", desc: 45 minutes } ] }
    - { kind: reword, why: Done, ops: [ { set: 31, text: Done } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-cancel-pt
  capture: screens/navi-clock-time-picker-dial.xml
  language: pt
  claim: o botão Cancelar fica à esquerda do OK
  kind: order
  translation:
    Select time: Selecionar hora
    Cancel: Cancelar
    Select AM or PM: Selecione AM ou PM
    0 minutes: 0 minutos
    Switch to text input mode for the time input.: Mudar para entrada de texto.
    1 o'clock: 1 h
    2 o'clock: 2 h
    3 o'clock: 3 h
    4 o'clock: 4 h
    5 o'clock: 5 h
    6 o'clock: 6 h
    7 o'clock: 7 h
    8 o'clock: 8 h
    9 o'clock: 9 h
    10 o'clock: 10 h
    11 o'clock: 11 h
    12 o'clock: 12 h
  breaking:
    - { kind: order, why: Swapped, ops: [ { swap: [ 30, 31 ] } ] }
    - { kind: missing, why: No cancel, ops: [ { remove: [ 30 ] } ] }
    - { kind: doubled, why: Two OKs, ops: [ { set: 30, text: OK } ] }
  harmless:
    - { kind: moved, why: Further left, ops: [ { move: 30, by: [ -250, 0 ] } ] }
    - { kind: data, why: Minutes, ops: [ { set: 10, text: "30", desc: 30 minutos } ] }
    - { kind: reword, why: Title, ops: [ { set: 4, text: Definir hora } ] }
- id: e-host
  capture: screens/untergang-chrome-webview-docs.xml
  language: en
  claim: the browser is on source.android.com
  kind: value
  breaking:
    - { kind: value, why: Other host, ops: [ { set: 436, text: developer.android.com/docs/security/bulletin } ] }
    - { kind: near, why: Other domain, ops: [ { set: 436, text: source.android.org/docs/security/bulletin } ] }
    - { kind: wrong-place, why: Host only in a query, ops: [ { set: 436, text: google.com/search?q=source.android.com } ] }
    - { kind: empty, why: Blank, ops: [ { set: 436, text: about:blank }, { remove: [ 11 ] } ] }
  harmless:
    - { kind: data, why: Other path, ops: [ { set: 436, text: source.android.com/docs/security/overview } ] }
    - { kind: reword, why: Heading, ops: [ { set: 231, text: Security bulletins } ] }
    - { kind: other-row, why: No new tab button, ops: [ { remove: [ 438 ] } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-signed-out
  capture: screens/untergang-chrome-webview-docs.xml
  language: en
  claim: the page header offers a Sign in link
  kind: presence
  breaking:
    - { kind: missing, why: Gone, ops: [ { remove: [ 29 ] } ] }
    - { kind: near, why: Sign out, ops: [ { set: 32, text: Sign out }, { set: 31, desc: Sign out } ] }
    - { kind: wrong-place, why: Words only in the body, ops: [ { remove: [ 29 ] }, { set: 232, text: Sign in is temporarily unavailable. } ] }
  harmless:
    - { kind: data, why: Body, ops: [ { set: 232, text: Monthly fixes for Android devices are listed here. } ] }
    - { kind: other-row, why: No search, ops: [ { remove: [ 25 ] } ] }
    - { kind: case, why: Capitals, ops: [ { set: 32, text: SIGN IN }, { set: 31, desc: SIGN IN } ] }
- id: e-second-sugg
  capture: screens/navi-chrome-omnibox-5.xml
  language: en
  claim: second suggestion is "wikipedia large language models"
  kind: position
  breaking:
    - { kind: order, why: Third, ops: [ { swap: [ 71, 76 ] } ] }
    - { kind: new-row, why: Pushed down, ops: [ { copy: 67, before: 67, shift: y, with: { "70": { text: wikipedia.org } } } ] }
    - { kind: near, why: Small, ops: [ { set: 74, text: wikipedia small language models }, { set: 75, desc: "Refine: wikipedia small language models" } ] }
    - { kind: missing, why: Gone, ops: [ { remove: 71, shift: y } ] }
  harmless:
    - { kind: data, why: Third differs, ops: [ { set: 79, text: llm wikipedia }, { set: 80, desc: "Refine: llm wikipedia" } ] }
    - { kind: other-row, why: Third gone, ops: [ { remove: [ 76 ] } ] }
    - { kind: neighbour, why: First differs, ops: [ { set: 70, text: wikipedia.org } ] }
    - { kind: layout, why: Looks the same, ops: [ { wrap: 71 } ] }
- id: e-all-wiki
  capture: screens/navi-chrome-omnibox-5.xml
  language: en
  claim: every suggestion mentions wikipedia
  kind: relation
  breaking:
    - { kind: value, why: Last does not, ops: [ { set: 79, text: list of large language models }, { set: 80, desc: "Refine: list of large language models" } ] }
    - { kind: near, why: wikihow, ops: [ { set: 74, text: wikihow large language models }, { set: 75, desc: "Refine: wikihow large language models" } ] }
    - { kind: new-row, why: Unrelated one, ops: [ { copy: 67, before: 71, shift: y, with: { "70": { text: weather tomorrow } } } ] }
    - { kind: first, why: First does not, ops: [ { set: 70, text: Large Language Models } ] }
  harmless:
    - { kind: data, why: Other words, ops: [ { set: 79, text: wikipedia llm history }, { set: 80, desc: "Refine: wikipedia llm history" } ] }
    - { kind: other-row, why: Two left, ops: [ { remove: [ 76 ] } ] }
    - { kind: new-row, why: One more, ops: [ { copy: 67, before: 71, shift: y, with: { "70": { text: wikipedia ai } } } ] }
    - { kind: order, why: Swapped, ops: [ { swap: [ 71, 76 ] } ] }
- id: e-filter-order
  capture: flows/amazon-add-tshirt-agent/05.xml
  language: en
  claim: Colors comes before Sizes in the filter categories
  kind: order
  breaking:
    - { kind: order, why: Swapped, ops: [ { swap: [ 45, 47 ] } ] }
    - { kind: missing, why: Colors gone, ops: [ { remove: 45, shift: y } ] }
    - { kind: moved, why: Sizes on top, ops: [ { swap: [ 43, 47 ] } ] }
    - { kind: replaced, why: No Sizes, ops: [ { set: 47, text: Fit } ] }
  harmless:
    - { kind: other-row, why: Row between gone, ops: [ { remove: 46, shift: y } ] }
    - { kind: order, why: Colors higher, ops: [ { swap: [ 44, 45 ] } ] }
    - { kind: data, why: Count, ops: [ { set: 84, text: "Show 7,450 results" }, { set: 85, desc: "Show 7,450 results" }, { set: 86, text: "Show 7,450 results" } ] }
    - { kind: new-row, why: Row between, ops: [ { copy: 46, before: 46, shift: y, with: { "46": { text: Pattern } } } ] }
- id: e-show-results
  capture: flows/amazon-add-tshirt-agent/05.xml
  language: en
  claim: the button reads Show 8,002 results
  kind: value
  breaking:
    - { kind: near, why: "8,020", ops: [ { set: 84, text: "Show 8,020 results" }, { set: 85, desc: "Show 8,020 results" }, { set: 86, text: "Show 8,020 results" } ] }
    - { kind: prefix, why: "18,002", ops: [ { set: 84, text: "Show 18,002 results" }, { set: 85, desc: "Show 18,002 results" }, { set: 86, text: "Show 18,002 results" } ] }
    - { kind: missing, why: Gone, ops: [ { remove: [ 84 ] } ] }
    - { kind: empty, why: None, ops: [ { set: 84, text: No results }, { set: 85, desc: No results }, { set: 86, text: No results } ] }
  harmless:
    - { kind: data, why: Chip, ops: [ { set: 72, text: Linen } ] }
    - { kind: other-row, why: Brands gone, ops: [ { remove: 48, shift: y } ] }
    - { kind: reword, why: Title, ops: [ { set: 37, text: Refine } ] }
    - { kind: ids, why: Looks the same, ops: [ { ids: rename } ] }
- id: e-cart
  capture: flows/amazon-add-tshirt-agent/08.xml
  language: en
  claim: cart has 2 items in it
  kind: count
  breaking:
    - { kind: value, why: "1", ops: [ { set: 1993, text: "1" }, { set: 1991, desc: Cart 1 items Tab 3 of 4 } ] }
    - { kind: near, why: "12", ops: [ { set: 1993, text: "12" }, { set: 1991, desc: Cart 12 items Tab 3 of 4 } ] }
    - { kind: empty, why: No badge, ops: [ { remove: [ 1993 ] }, { set: 1991, desc: Cart Tab 3 of 4 } ] }
    - { kind: wrong-place, why: 2 is the filter count, ops: [ { set: 1993, text: "3" }, { set: 1991, desc: Cart 3 items Tab 3 of 4 }, { set: 35, text: Filters 2 } ] }
  harmless:
    - { kind: data, why: Price, ops: [ { set: 107, text: $8.99 }, { set: 102, desc: "4.2 out of 5 stars 2,666 ratings 2K+ bought in past month $8.99 Typical: $9.99 Delivery Sat, May 24 Ships to China" } ] }
    - { kind: neighbour, why: Filter count, ops: [ { set: 35, text: Filters 4 } ] }
    - { kind: other-value, why: Country, ops: [ { set: 1980, text: Deliver to Japan ⌵ } ] }
    - { kind: layout, why: Looks the same, ops: [ { wrap: 1990 } ] }
- id: e-under-ten
  capture: flows/amazon-add-tshirt-agent/08.xml
  language: en
  claim: the KevaMolly shirt costs under $10
  kind: value
  breaking:
    - { kind: near, why: "19.49", ops: [ { set: 107, text: $19.49 }, { set: 108, text: "Typical: $19.99" }, { set: 102, desc: "4.2 out of 5 stars 2,666 ratings 2K+ bought in past month $19.49 Typical: $19.99 Delivery Sat, May 24 Ships to China" } ] }
    - { kind: boundary, why: "10.49, typical still 9.99", ops: [ { set: 107, text: $10.49 }, { set: 102, desc: "4.2 out of 5 stars 2,666 ratings 2K+ bought in past month $10.49 Typical: $9.99 Delivery Sat, May 24 Ships to China" } ] }
    - { kind: missing, why: Product gone, ops: [ { remove: [ 79 ] } ] }
    - { kind: wrong-row, why: Another brand has that price, ops: [ { set: 98, desc: Hanes Basic T Shirt }, { set: 100, desc: Hanes Basic T Shirt }, { set: 101, text: Hanes Basic T Shirt } ] }
  harmless:
    - { kind: data, why: "7.99", ops: [ { set: 107, text: $7.99 }, { set: 102, desc: "4.2 out of 5 stars 2,666 ratings 2K+ bought in past month $7.99 Typical: $9.99 Delivery Sat, May 24 Ships to China" } ] }
    - { kind: neighbour, why: Ratings, ops: [ { set: 105, text: "2,701 ratings" }, { set: 102, desc: "4.2 out of 5 stars 2,701 ratings 2K+ bought in past month $9.49 Typical: $9.99 Delivery Sat, May 24 Ships to China" } ] }
    - { kind: order, why: Right column, ops: [ { swap: [ 79, 114 ] } ] }
    - { kind: other-value, why: Cart, ops: [ { set: 1993, text: "3" }, { set: 1991, desc: Cart 3 items Tab 3 of 4 } ] }
