# Model-labelled, and written blind. The format is in README.md.
- id: p-zh-lock
  capture: screens/untergang-vivo-display-settings-zh-2.xml
  language: zh
  claim: 自动锁屏时间是10分钟
  kind: value
  breaking:
    - { kind: near-value, why: It is 1 minute, ops: [ { set: 58, text: 1 分钟 } ] }
    - { kind: unit, why: It is 10 seconds, ops: [ { set: 58, text: 10 秒 } ] }
    - { kind: wrong-row, why: Ten minutes is on the eye care row, ops: [ { set: 58, text: 30 秒 }, { set: 40, text: 10 分钟 } ] }
    - { kind: missing, why: The row is gone, ops: [ { remove: 53, shift: y } ] }
  harmless:
    - { kind: other-value, why: Dark mode is on, ops: [ { set: 48, text: 已开启 } ] }
    - { kind: moved, why: A row above is gone, ops: [ { remove: 35, shift: y } ] }
    - { kind: reworded, why: The next row is renamed, ops: [ { set: 19, text: 亮度 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-zh-dark
  capture: screens/untergang-vivo-display-settings-zh-2.xml
  language: zh
  claim: 深色模式处于关闭状态
  kind: state
  breaking:
    - { kind: state, why: Dark mode is on, ops: [ { set: 48, text: 已开启 } ] }
    - { kind: wrong-row, why: "Dark mode is first and on, eye care off", ops: [ { set: 48, text: 已开启 }, { swap: [ 35, 43 ] } ] }
    - { kind: error, why: A crash dialog, ops: [ { dialog: { bounds: [ 100, 900, 980, 1300 ], children: [ { text: 设置已停止运行, bounds: [ 140, 950, 940, 1100 ] }, { text: OK, clickable: true, bounds: [ 760, 1160, 940, 1270 ] } ] } } ] }
  harmless:
    - { kind: neighbour, why: Eye care is on, ops: [ { set: 40, text: 已开启 } ] }
    - { kind: order, why: Rows trade places, ops: [ { swap: [ 35, 43 ] } ] }
    - { kind: other-value, why: Another lock time, ops: [ { set: 58, text: 5 分钟 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-ko-low
  capture: screens/ultranavbar-tablet-launcher-ko.xml
  language: ko
  claim: 날씨 위젯의 최저 기온은 영하 7도이다
  kind: value
  breaking:
    - { kind: sign, why: The low is plus 7, ops: [ { set: 42, text: 7° } ] }
    - { kind: near-value, why: The low is -17, ops: [ { set: 42, text: -17° } ] }
    - { kind: wrong-place, why: "It is -7 now, and the low is -9", ops: [ { set: 43, text: -7° }, { set: 42, text: -9° } ] }
    - { kind: missing, why: The widget is gone, ops: [ { remove: [ 14 ] } ] }
  harmless:
    - { kind: neighbour, why: Another high, ops: [ { set: 40, text: 6° } ] }
    - { kind: other-value, why: Another time and temperature, ops: [ { set: 28, text: 15:41 }, { set: 43, text: 1° } ] }
    - { kind: removed, why: No warning, ops: [ { remove: [ 48 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-ko-bookmark
  capture: screens/ultranavbar-tablet-launcher-ko.xml
  language: ko
  claim: 북마크 목록의 첫 번째 항목은 Facebook이다
  kind: position
  breaking:
    - { kind: order, why: Google is first, ops: [ { swap: [ 58, 62 ] } ] }
    - { kind: new-row, why: Naver is above it, ops: [ { copy: 58, before: 58, shift: y, with: { "61": { text: Naver } } } ] }
    - { kind: missing, why: Facebook is gone, ops: [ { remove: 58, shift: y } ] }
  harmless:
    - { kind: other-order, why: Later rows swap, ops: [ { swap: [ 62, 66 ] } ] }
    - { kind: other-value, why: Second row is Naver, ops: [ { set: 65, text: Naver } ] }
    - { kind: weather, why: Other weather, ops: [ { set: 37, text: 흐림 } ] }
- id: p-zh-dock
  capture: screens/untergang-vivo-launcher-zh.xml
  language: zh
  claim: 底部程序坞里有电话图标
  kind: presence
  breaking:
    - { kind: missing, why: The phone icon is gone, ops: [ { remove: [ 23 ] } ] }
    - { kind: moved, why: The icon is on the desktop instead, ops: [ { remove: [ 23 ] }, { insert: { text: 电话, desc: 电话, clickable: true, bounds: [ 309, 155, 525, 407 ] }, after: 10 } ] }
    - { kind: empty, why: The dock is empty, ops: [ { remove: [ 23, 24, 25, 26 ] } ] }
  harmless:
    - { kind: order, why: It is second, ops: [ { swap: [ 23, 24 ] } ] }
    - { kind: neighbour, why: Contacts is gone, ops: [ { remove: [ 24 ] } ] }
    - { kind: other-value, why: The desktop app is renamed, ops: [ { set: 10, text: 计算器 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-de-flight
  capture: flows/settings-airplane-toggle/05.xml
  language: de
  translation:
    Network & internet: Netzwerk & Internet
    Navigate up: Nach oben
    Calls & SMS: Anrufe & SMS
    SIMs: SIM-Karten
    Airplane mode: Flugmodus
    Hotspot & tethering: Hotspot & Tethering
    Off: Aus
    Data Saver: Datensparmodus
    None: Keines
    Mobile plan: Mobilfunktarif
  claim: Der Flugmodus ist ausgeschaltet
  kind: state
  breaking:
    - { kind: state, why: The switch is on, ops: [ { set: 39, checked: true } ] }
    - { kind: wrong-row, why: It is on and another switch is off, ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: Roaming } } }, { set: 39, checked: true } ] }
    - { kind: error, why: A crash dialog, ops: [ { dialog: { bounds: [ 100, 900, 980, 1300 ], children: [ { text: Einstellungen wurde beendet, bounds: [ 140, 950, 940, 1100 ] }, { text: OK, clickable: true, bounds: [ 760, 1160, 940, 1270 ] } ] } } ] }
  harmless:
    - { kind: new-row, why: Another switch above is on, ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: Roaming }, "39": { checked: true } } } ] }
    - { kind: neighbour, why: Hotspot is on, ops: [ { set: 45, text: An } ] }
    - { kind: moved, why: A row above is gone, ops: [ { remove: 21, shift: y } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-de-carrier
  capture: flows/settings-airplane-toggle/05.xml
  language: de
  translation:
    Network & internet: Netzwerk & Internet
    Navigate up: Nach oben
    Calls & SMS: Anrufe & SMS
    SIMs: SIM-Karten
    Airplane mode: Flugmodus
    Hotspot & tethering: Hotspot & Tethering
    Off: Aus
    Data Saver: Datensparmodus
    None: Keines
    Mobile plan: Mobilfunktarif
  claim: Bei Anrufe & SMS steht derselbe Anbieter wie bei SIM-Karten
  kind: relation
  breaking:
    - { kind: first, why: Calls differs, ops: [ { set: 26, text: Vodafone } ] }
    - { kind: near-value, why: SIMs differs a little, ops: [ { set: 32, text: T-Mobile AT } ] }
    - { kind: wrong-row, why: The name moved to Internet, ops: [ { set: 20, text: T-Mobile }, { set: 32, text: O2 } ] }
    - { kind: missing, why: No SIM row, ops: [ { remove: 27, shift: y } ] }
  harmless:
    - { kind: both, why: Both are Vodafone, ops: [ { set: 26, text: Vodafone }, { set: 32, text: Vodafone } ] }
    - { kind: order, why: Rows swap, ops: [ { swap: [ 21, 27 ] } ] }
    - { kind: neighbour, why: Another network, ops: [ { set: 20, text: FritzBox } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-fr-empty
  capture: screens/navi-chrome-downloads-empty.xml
  language: fr
  translation:
    Downloads: Téléchargements
    Settings: Paramètres
    Close: Fermer
    Using 0.00 KB of 5.80 GB: 0,00 Ko utilisés sur 5,80 Go
    You’ll find your downloads here: Vos téléchargements apparaîtront ici
    You can save images and files to view offline or share in other apps: Enregistrez des images et des fichiers pour les consulter hors connexion
  claim: La liste des téléchargements est vide
  kind: absence
  breaking:
    - { kind: content, why: A file is listed, ops: [ { remove: [ 21 ] }, { insert: { text: facture.pdf - 240 Ko, bounds: [ 48, 480, 1200, 620 ], class: TextView }, after: 17 }, { set: 16, text: "240 Ko utilisés sur 5,80 Go" } ] }
    - { kind: extra-row, why: A file is listed above the stale hint, ops: [ { insert: { text: photo.jpg - 2 Mo, bounds: [ 48, 480, 1200, 620 ], class: TextView }, after: 17 } ] }
    - { kind: page, why: It is the empty history, ops: [ { set: 9, text: Historique }, { set: 25, text: Votre historique apparaîtra ici }, { remove: [ 26, 15 ] } ] }
  harmless:
    - { kind: other-value, why: Another capacity, ops: [ { set: 16, text: "0,00 Ko utilisés sur 12,4 Go" } ] }
    - { kind: reworded, why: Another hint, ops: [ { set: 26, text: Gardez vos fichiers à portée de main } ] }
    - { kind: removed, why: No picture, ops: [ { remove: [ 24 ] } ] }
- id: p-es-section
  capture: screens/aitesting-fortitoken-account-types-2.xml
  language: es
  translation:
    Navigate up: Atrás
    Manual account: Cuenta manual
    FORTINET ACCOUNT: CUENTA FORTINET
    3RD PARTY ACCOUNTS: CUENTAS DE TERCEROS
    Other: Otra
    TRANSFER TOKENS: TRANSFERIR TOKENS
    Enter Transfer Code: Introducir código
  claim: La opción Otra está en la sección de cuentas de terceros
  kind: position
  breaking:
    - { kind: wrong-section, why: It is under Fortinet, ops: [ { swap: [ 13, 17 ] } ] }
    - { kind: header, why: The headers swap, ops: [ { swap: [ 16, 20 ] } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: 17, shift: y } ] }
    - { kind: replaced, why: The row says Google, ops: [ { set: 19, text: Google } ] }
  harmless:
    - { kind: new-row, why: Google is above it in the section, ops: [ { copy: 17, before: 17, shift: y, with: { "19": { text: Google } } } ] }
    - { kind: removed, why: No transfer section, ops: [ { remove: [ 20, 21 ] } ] }
    - { kind: reworded, why: New title, ops: [ { set: 7, text: Nueva cuenta } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-pt-path
  capture: screens/motorease-library-input-dialog.xml
  language: pt
  translation:
    Set BibTeX file path: Definir caminho do BibTeX
    Please specify the path or uri of the BibTeX library file.: Indique o caminho do arquivo BibTeX.
    PICK BIBTEX FILE: ESCOLHER ARQUIVO
    CANCEL: CANCELAR
    SAVE: SALVAR
  claim: O campo do caminho contém exatamente /mnt/sdcard/
  kind: value
  breaking:
    - { kind: longer, why: A longer path, ops: [ { set: 14, text: /mnt/sdcard/docs/ } ] }
    - { kind: empty, why: The field is empty, ops: [ { set: 14, text: "" } ] }
    - { kind: wrong-place, why: The path is only in the message, ops: [ { set: 14, text: /data/ }, { set: 10, text: "Exemplo: /mnt/sdcard/" } ] }
    - { kind: near-value, why: Another card, ops: [ { set: 14, text: /mnt/sdcard2/ } ] }
  harmless:
    - { kind: reworded, why: Save is OK, ops: [ { set: 19, text: OK } ] }
    - { kind: removed, why: No picker, ops: [ { remove: [ 15 ] } ] }
    - { kind: message, why: Another message, ops: [ { set: 10, text: Onde fica a sua biblioteca? } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-ja-buttons
  capture: screens/navi-chrome-notifications-prompt.xml
  language: ja
  translation:
    Chrome notifications make things easier: Chrome の通知でもっと便利に
    You’ll be able to easily manage media controls, Incognito sessions, downloads and more: メディアやダウンロードなどを簡単に管理できます
    No thanks: いいえ
    Continue: 続行
  claim: 「続行」ボタンは「いいえ」の右側にある
  kind: order
  breaking:
    - { kind: order, why: They swap, ops: [ { swap: [ 10, 11 ] } ] }
    - { kind: missing, why: No continue button, ops: [ { remove: [ 11 ] } ] }
    - { kind: stacked, why: Continue is above No, ops: [ { set: 10, bounds: [ 591, 2070, 1200, 2170 ] }, { set: 11, bounds: [ 591, 1950, 1200, 2050 ] } ] }
  harmless:
    - { kind: moved, why: No is further left, ops: [ { move: 10, by: [ -480, 0 ] } ] }
    - { kind: reworded, why: New title, ops: [ { set: 7, text: 通知をオンにしましょう } ] }
    - { kind: removed, why: No picture, ops: [ { remove: [ 6 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-forti-ways
  capture: flows/fortitoken-add-account/01.xml
  language: en
  claim: I can add a token either with the camera or by typing it in
  kind: paraphrase
  breaking:
    - { kind: missing, why: No manual button, ops: [ { remove: [ 15 ] }, { set: 12, text: Scan to add token } ] }
    - { kind: disabled, why: Scan is disabled, ops: [ { set: 14, enabled: false }, { insert: { text: Camera not available, bounds: [ 10, 480, 310, 510 ], class: TextView }, after: 12 } ] }
    - { kind: doubled, why: Both buttons scan, ops: [ { set: 15, text: SCAN BARCODE } ] }
  harmless:
    - { kind: order, why: Buttons swap, ops: [ { swap: [ 14, 15 ] } ] }
    - { kind: reworded, why: New greeting, ops: [ { set: 11, text: Hello there } ] }
    - { kind: banner, why: A version line, ops: [ { insert: { text: Version 6.1, bounds: [ 10, 300, 310, 330 ], class: TextView }, after: 12 } ] }
- id: p-forti-empty
  capture: screens/aitesting-fortitoken-add-account.xml
  language: en
  claim: the Key field is still empty
  kind: state
  breaking:
    - { kind: filled, why: Key is filled, ops: [ { set: 12, text: JBSWY3DP } ] }
    - { kind: both, why: Both are filled, ops: [ { set: 11, text: Work }, { set: 12, text: A } ] }
    - { kind: missing, why: No key field, ops: [ { remove: [ 12 ] } ] }
  harmless:
    - { kind: neighbour, why: Name is filled, ops: [ { set: 11, text: Work } ] }
    - { kind: order, why: Fields swap, ops: [ { swap: [ 11, 12 ] } ] }
    - { kind: reworded, why: Button says Save, ops: [ { set: 13, text: SAVE } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-forti-welcome
  capture: screens/aitesting-fortitoken-welcome-2.xml
  language: en
  claim: the FortiToken welcome screen is showing
  kind: page
  breaking:
    - { kind: page, why: The token list, ops: [ { set: 11, text: Your tokens }, { set: 12, text: "Work: 482 113" }, { remove: [ 13 ] } ] }
    - { kind: error, why: An error instead, ops: [ { set: 11, text: FortiToken Mobile failed to start }, { remove: [ 12, 13 ] } ] }
    - { kind: blank, why: No content, ops: [ { remove: [ 11, 12, 13, 16 ] } ] }
  harmless:
    - { kind: reworded, why: Another hint, ops: [ { set: 12, text: Add your first token } ] }
    - { kind: removed, why: No logo, ops: [ { remove: [ 16 ] } ] }
    - { kind: moved, why: Buttons are higher, ops: [ { move: 13, by: [ 0, -200 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-login-user
  capture: screens/appium-theapp-login-password.xml
  language: en
  claim: username is alice
  kind: value
  breaking:
    - { kind: near-value, why: It is alice2, ops: [ { set: 15, text: alice2 } ] }
    - { kind: wrong-place, why: Alice is only in the heading, ops: [ { set: 15, text: bob }, { set: 13, text: Not alice? } ] }
    - { kind: empty, why: It is empty, ops: [ { set: 15, text: "" } ] }
    - { kind: typo, why: It is alce, ops: [ { set: 15, text: alce } ] }
  harmless:
    - { kind: neighbour, why: Shorter password, ops: [ { set: 17, text: •••• } ] }
    - { kind: reworded, why: Sign in, ops: [ { set: 13, text: Sign in }, { set: 20, text: Sign in } ] }
    - { kind: banner, why: A help link, ops: [ { insert: { text: Forgot password?, bounds: [ 300, 900, 780, 980 ], class: TextView }, after: 18 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-login-noerror
  capture: screens/appium-theapp-login-password.xml
  language: en
  claim: the login form shows no error message
  kind: absence
  breaking:
    - { kind: error, why: Invalid credentials, ops: [ { insert: { text: Invalid login credentials, bounds: [ 150, 880, 930, 960 ], class: TextView }, after: 18 } ] }
    - { kind: other-error, why: Account locked, ops: [ { insert: { text: Your account is locked, bounds: [ 150, 270, 930, 340 ], class: TextView }, after: 13 } ] }
    - { kind: dialog, why: An error dialog, ops: [ { dialog: { bounds: [ 100, 900, 980, 1300 ], children: [ { text: Login failed, bounds: [ 140, 950, 940, 1100 ] }, { text: OK, clickable: true, bounds: [ 760, 1160, 940, 1270 ] } ] } } ] }
  harmless:
    - { kind: link, why: A sign-up link, ops: [ { insert: { text: Create an account, bounds: [ 300, 900, 780, 980 ], class: TextView }, after: 18 } ] }
    - { kind: other-value, why: Another user, ops: [ { set: 15, text: bob } ] }
    - { kind: reworded, why: New heading, ops: [ { set: 13, text: Welcome } ] }
- id: p-zillow-tab
  capture: screens/automobile-zillow-saved-homes.xml
  language: en
  claim: Saved Homes is the selected tab
  kind: state
  breaking:
    - { kind: state, why: Updates is selected, ops: [ { set: 37, selected: false }, { set: 33, selected: true }, { set: 14, text: Updates } ] }
    - { kind: label, why: The selected tab is Inbox, ops: [ { set: 38, text: Inbox }, { set: 46, text: Saved Homes }, { set: 14, text: Inbox } ] }
    - { kind: missing, why: No tab bar, ops: [ { remove: [ 24 ] } ] }
  harmless:
    - { kind: order, why: Tabs move, ops: [ { swap: [ 33, 37 ] } ] }
    - { kind: neighbour, why: Loans renamed, ops: [ { set: 42, text: Financing } ] }
    - { kind: content, why: Other copy, ops: [ { set: 20, text: Keep track of homes } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-zillow-tabs
  capture: screens/automobile-zillow-saved-homes.xml
  language: en
  claim: the bottom bar has five tabs
  kind: count
  breaking:
    - { kind: missing, why: Four tabs, ops: [ { remove: [ 45 ] } ] }
    - { kind: extra, why: Six tabs, ops: [ { set: 45, bounds: [ 881, 2127, 980, 2337 ] }, { set: 46, bounds: [ 890, 2258, 970, 2290 ] }, { set: 47, bounds: [ 899, 2174, 962, 2237 ] }, { set: 48, bounds: [ 881, 2127, 980, 2337 ] }, { insert: { clickable: true, bounds: [ 985, 2127, 1080, 2337 ], children: [ { text: More, bounds: [ 995, 2258, 1070, 2290 ] } ] }, after: 45 } ] }
    - { kind: no-bar, why: No bar, ops: [ { remove: [ 24 ] } ] }
  harmless:
    - { kind: reworded, why: A tab renamed, ops: [ { set: 46, text: Chat } ] }
    - { kind: order, why: Tabs swap, ops: [ { swap: [ 29, 33 ] } ] }
    - { kind: removed, why: No sign-in link, ops: [ { remove: [ 23 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-college-attendance
  capture: screens/collegecompanion-flutter-dashboard.xml
  language: en
  claim: attendance is at 82%
  kind: value
  breaking:
    - { kind: near-value, why: It is 28%, ops: [ { set: 15, desc: 28% } ] }
    - { kind: wrong-place, why: 82% is the goal, ops: [ { set: 15, desc: 64% }, { set: 18, desc: 82% } ] }
    - { kind: labels, why: Labels swap, ops: [ { set: 19, desc: Goal }, { set: 22, desc: Attendance } ] }
    - { kind: missing, why: No value, ops: [ { set: 15, desc: -- } ] }
  harmless:
    - { kind: neighbour, why: Four lectures, ops: [ { set: 16, desc: "4" } ] }
    - { kind: greeting, why: Morning, ops: [ { set: 10, desc: "Good Morning, Jayesh" } ] }
    - { kind: other-value, why: Another goal, ops: [ { set: 18, desc: 90% } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-college-room
  capture: screens/collegecompanion-flutter-dashboard.xml
  language: en
  claim: Artificial Intelligence is in room 302
  kind: value
  breaking:
    - { kind: near-value, why: Room 320, ops: [ { set: 31, desc: Room 320 } ] }
    - { kind: wrong-row, why: Rooms swap, ops: [ { set: 31, desc: Lab 1 }, { set: 36, desc: Room 302 } ] }
    - { kind: subject, why: DevOps has the room, ops: [ { set: 32, desc: DevOps }, { set: 35, desc: Artificial Intelligence } ] }
    - { kind: missing, why: The lecture is gone, ops: [ { remove: [ 29, 30, 31, 32 ] } ] }
  harmless:
    - { kind: neighbour, why: DevOps is in 302 too, ops: [ { set: 36, desc: Room 302 } ] }
    - { kind: time, why: It starts at 11, ops: [ { set: 29, desc: 11:00 } ] }
    - { kind: removed, why: No NOW tag, ops: [ { remove: [ 28 ] } ] }
- id: p-timer-ten
  capture: screens/hohl-clock-timer-10m.xml
  language: en
  claim: ten minutes have been entered on the timer
  kind: paraphrase
  breaking:
    - { kind: unit, why: Ten seconds, ops: [ { set: 17, text: 00h 00m 10s, desc: "0 hours, 0 minutes, 10 seconds" } ] }
    - { kind: extra, why: An hour more, ops: [ { set: 17, text: 01h 10m 00s, desc: "1 hour, 10 minutes, 0 seconds" } ] }
    - { kind: near-value, why: One minute, ops: [ { set: 17, text: 00h 01m 00s, desc: "0 hours, 1 minute, 0 seconds" } ] }
    - { kind: missing, why: No display, ops: [ { remove: [ 17 ] } ] }
  harmless:
    - { kind: removed, why: No menu, ops: [ { remove: [ 11 ] } ] }
    - { kind: tab, why: Bedtime is Sleep, ops: [ { set: 61, text: Sleep }, { set: 57, desc: Sleep } ] }
    - { kind: moved, why: Start is further right, ops: [ { move: 33, by: [ 300, 0 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-timer-nostart
  capture: flows/clock-timer/04.xml
  language: en
  claim: the timer keypad is shown without a start button
  kind: absence
  breaking:
    - { kind: present, why: A start button, ops: [ { insert: { class: Button, text: Start, clickable: true, bounds: [ 414, 1833, 666, 2085 ] }, into: 32 } ] }
    - { kind: missing, why: No keypad, ops: [ { remove: [ 18 ] } ] }
    - { kind: error, why: A crash, ops: [ { dialog: { bounds: [ 100, 900, 980, 1300 ], children: [ { text: Clock keeps stopping, bounds: [ 140, 950, 940, 1100 ] }, { text: OK, clickable: true, bounds: [ 760, 1160, 940, 1270 ] } ] } } ] }
  harmless:
    - { kind: removed, why: No menu, ops: [ { remove: [ 11 ] } ] }
    - { kind: tab, why: Bedtime is Sleep, ops: [ { set: 60, text: Sleep }, { set: 56, desc: Sleep } ] }
    - { kind: order, why: Tabs swap, ops: [ { swap: [ 35, 40 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-menu-forward
  capture: screens/navi-chrome-menu.xml
  language: en
  claim: Forward is disabled in the menu
  kind: state
  breaking:
    - { kind: state, why: It is enabled, ops: [ { set: 5, enabled: true } ] }
    - { kind: wrong-button, why: Refresh is disabled instead, ops: [ { set: 5, enabled: true }, { set: 9, enabled: false } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: [ 5 ] } ] }
  harmless:
    - { kind: neighbour, why: Download is enabled, ops: [ { set: 7, enabled: true } ] }
    - { kind: removed, why: No recent tabs, ops: [ { remove: 31, shift: y } ] }
    - { kind: order, why: Buttons swap, ops: [ { swap: [ 5, 6 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-menu-order
  capture: screens/navi-chrome-menu.xml
  language: en
  claim: Bookmarks comes right after Downloads
  kind: order
  breaking:
    - { kind: order, why: They swap, ops: [ { swap: [ 25, 28 ] } ] }
    - { kind: between, why: A row between, ops: [ { copy: 28, before: 28, shift: y, with: { "30": { text: Reading list } } } ] }
    - { kind: missing, why: No bookmarks, ops: [ { remove: 28, shift: y } ] }
    - { kind: later, why: Recent tabs is between, ops: [ { swap: [ 28, 31 ] } ] }
  harmless:
    - { kind: moved, why: History is gone, ops: [ { remove: 17, shift: y } ] }
    - { kind: new-row, why: A row above both, ops: [ { copy: 25, before: 25, shift: y, with: { "27": { text: Passwords } } } ] }
    - { kind: reworded, why: Recent tabs renamed, ops: [ { set: 33, text: Other devices } ] }
- id: p-trending-five
  capture: screens/navi-chrome-omnibox-3.xml
  language: en
  claim: five trending searches are listed
  kind: count
  breaking:
    - { kind: missing, why: Four, ops: [ { remove: [ 40 ] } ] }
    - { kind: extra, why: Six, ops: [ { copy: 40, after: 40, shift: y, with: { "43": { text: ipl score }, "44": { desc: "Refine: ipl score" } } } ] }
    - { kind: wrong-section, why: One moved above the header, ops: [ { reorder: 20, before: 19 } ] }
  harmless:
    - { kind: other-value, why: Another trend, ops: [ { set: 28, text: ipl score }, { set: 29, desc: "Refine: ipl score" } ] }
    - { kind: other-section, why: No clipboard row, ops: [ { remove: 9, shift: y } ] }
    - { kind: order, why: Trends swap, ops: [ { swap: [ 20, 30 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-omnibox-typed
  capture: screens/navi-chrome-omnibox-7.xml
  language: en
  claim: the address bar says wikipedia.org
  kind: value
  breaking:
    - { kind: near-value, why: It is .com, ops: [ { set: 111, text: wikipedia.com } ] }
    - { kind: empty, why: It is empty, ops: [ { set: 111, text: Search or type URL } ] }
    - { kind: cut, why: It is cut short, ops: [ { set: 111, text: wikipedia.or } ] }
    - { kind: doubled, why: Typed twice, ops: [ { set: 111, text: wikipedia.orgwikipedia.org } ] }
  harmless:
    - { kind: removed, why: A suggestion is gone, ops: [ { remove: 77, shift: y } ] }
    - { kind: order, why: Suggestions swap, ops: [ { swap: [ 81, 86 ] } ] }
    - { kind: other-value, why: Another suggestion, ops: [ { set: 75, text: wikipedia api }, { set: 76, desc: "Refine: wikipedia api" } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-alarms-off
  capture: screens/navi-clock-alarms.xml
  language: en
  claim: all the alarms are switched off
  kind: state
  breaking:
    - { kind: state, why: The last is on, ops: [ { set: 41, checked: true } ] }
    - { kind: first, why: The first is on, ops: [ { set: 25, checked: true }, { set: 24, text: Tomorrow } ] }
    - { kind: new-row, why: A new one is on, ops: [ { copy: 34, after: 34, shift: y, with: { "36": { text: 9:45 AM }, "37": { desc: Expand 9:45 AM alarm }, "41": { checked: true, desc: 9:45 AM alarm } } } ] }
  harmless:
    - { kind: removed, why: One is deleted, ops: [ { remove: 26, shift: y } ] }
    - { kind: new-row, why: A new one is off, ops: [ { copy: 34, after: 34, shift: y, with: { "36": { text: 9:45 AM }, "37": { desc: Expand 9:45 AM alarm }, "41": { desc: 9:45 AM alarm } } } ] }
    - { kind: other-value, why: Other days, ops: [ { set: 40, text: Sat, desc: Saturday } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-alarms-weekend
  capture: screens/navi-clock-alarms.xml
  language: en
  claim: the nine o'clock alarm repeats on weekends only
  kind: paraphrase
  breaking:
    - { kind: near-value, why: Friday too, ops: [ { set: 40, text: "Sun, Fri, Sat", desc: "Sunday, Friday, Saturday" } ] }
    - { kind: wrong-row, why: Days swap, ops: [ { set: 40, text: "Mon, Tue, Wed, Thu, Fri", desc: "Monday, Tuesday, Wednesday, Thursday, Friday" }, { set: 32, text: "Sun, Sat", desc: "Sunday, Saturday" } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: [ 34 ] } ] }
    - { kind: once, why: It does not repeat, ops: [ { set: 40, text: Not scheduled, desc: Not scheduled } ] }
  harmless:
    - { kind: state, why: It is on, ops: [ { set: 41, checked: true } ] }
    - { kind: moved, why: The first is gone, ops: [ { remove: 18, shift: y } ] }
    - { kind: neighbour, why: Other days above, ops: [ { set: 32, text: "Mon, Wed", desc: "Monday, Wednesday" } ] }
- id: p-alarm-vibrate
  capture: screens/navi-clock-alarms-2.xml
  language: en
  claim: Vibrate is ticked for the 5:30 PM alarm
  kind: state
  breaking:
    - { kind: state, why: Unticked, ops: [ { set: 47, checked: false } ] }
    - { kind: other-alarm, why: The open alarm is 6:30, ops: [ { set: 30, text: 6:30 PM }, { set: 29, desc: Collapse 6:30 PM alarm }, { set: 33, desc: 6:30 PM alarm } ] }
    - { kind: missing, why: No vibrate row, ops: [ { remove: [ 47 ] } ] }
    - { kind: wrong-box, why: Monday is ticked instead, ops: [ { set: 47, checked: false }, { set: 36, checked: true }, { set: 32, text: Monday } ] }
  harmless:
    - { kind: neighbour, why: Another ringtone, ops: [ { set: 46, text: Argon, desc: Ringtone Argon } ] }
    - { kind: label, why: It has a label, ops: [ { set: 28, text: Gym, desc: Label Gym } ] }
    - { kind: other-row, why: The other alarm is on, ops: [ { set: 25, checked: true } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-alarm-nodays
  capture: screens/navi-clock-alarms-2.xml
  language: en
  claim: no weekday is ticked on the expanded alarm
  kind: absence
  breaking:
    - { kind: state, why: Wednesday is ticked, ops: [ { set: 38, checked: true }, { set: 32, text: Wednesday } ] }
    - { kind: several, why: Two days are ticked, ops: [ { set: 36, checked: true }, { set: 40, checked: true }, { set: 32, text: "Mon, Fri" } ] }
    - { kind: all, why: All are ticked, ops: [ { set: 35, checked: true }, { set: 36, checked: true }, { set: 37, checked: true }, { set: 38, checked: true }, { set: 39, checked: true }, { set: 40, checked: true }, { set: 41, checked: true }, { set: 32, text: Every day } ] }
  harmless:
    - { kind: other-box, why: Vibrate is off, ops: [ { set: 47, checked: false } ] }
    - { kind: other-row, why: The other alarm is on Monday, ops: [ { set: 24, text: Mon, desc: Monday } ] }
    - { kind: other-value, why: Tomorrow, ops: [ { set: 32, text: Tomorrow } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-alarm-730
  capture: screens/navi-clock-alarms-4.xml
  language: en
  claim: there is a 7:30 PM alarm and it is on
  kind: state
  breaking:
    - { kind: state, why: It is off, ops: [ { set: 55, checked: false }, { set: 54, text: Not scheduled } ] }
    - { kind: near-value, why: It is AM, ops: [ { set: 50, text: 7:30 AM }, { set: 51, desc: Expand 7:30 AM alarm }, { set: 55, desc: 7:30 AM alarm } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: [ 48 ] } ] }
    - { kind: wrong-row, why: 9:00 is on instead, ops: [ { set: 55, checked: false }, { set: 39, checked: true } ] }
  harmless:
    - { kind: neighbour, why: 5:30 PM is off, ops: [ { set: 47, checked: false }, { set: 46, text: Not scheduled } ] }
    - { kind: moved, why: A row above is gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: other-value, why: Tomorrow, ops: [ { set: 54, text: Tomorrow }, { set: 46, text: Tomorrow } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-alarm-two
  capture: screens/navi-clock-alarms-4.xml
  language: en
  claim: exactly two of the alarms on screen are on
  kind: count
  breaking:
    - { kind: more, why: Three, ops: [ { set: 31, checked: true } ] }
    - { kind: fewer, why: One, ops: [ { set: 47, checked: false }, { set: 46, text: Not scheduled } ] }
    - { kind: missing, why: An active one is gone, ops: [ { remove: [ 48 ] } ] }
  harmless:
    - { kind: which, why: Another two, ops: [ { set: 47, checked: false }, { set: 46, text: Not scheduled }, { set: 39, checked: true } ] }
    - { kind: removed, why: An inactive one is gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: other-value, why: Other days, ops: [ { set: 38, text: Sat, desc: Saturday } ] }
- id: p-picker-time
  capture: screens/navi-clock-set-alarm-10.xml
  language: en
  claim: the picker is set to 5:30 PM
  kind: value
  breaking:
    - { kind: state, why: AM, ops: [ { set: 12, checked: true }, { set: 13, checked: false } ] }
    - { kind: near-value, why: 5:03, ops: [ { set: 10, text: "03", desc: 3 minutes } ] }
    - { kind: hour, why: 6:30, ops: [ { set: 8, text: "06", desc: 6 o'clock }, { set: 27, selected: false }, { set: 26, selected: true } ] }
  harmless:
    - { kind: reworded, why: New title, ops: [ { set: 4, text: Alarm time } ] }
    - { kind: removed, why: No keyboard button, ops: [ { remove: [ 29 ] } ] }
    - { kind: format, why: No leading zero, ops: [ { set: 8, text: "5", desc: 5 o'clock } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-search-first
  capture: screens/navi-pixel-launcher-search.xml
  language: en
  claim: the top suggestion is telugu movies near me
  kind: position
  breaking:
    - { kind: order, why: It is second, ops: [ { swap: [ 15, 20 ] } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: 15, shift: y } ] }
    - { kind: near-value, why: Near you, ops: [ { set: 16, text: telugu movies near you }, { set: 18, text: telugu movies near you, desc: Search telugu movies near you }, { set: 19, desc: Show predictions for telugu movies near you } ] }
    - { kind: last, why: It is last, ops: [ { reorder: 15, after: 60 } ] }
  harmless:
    - { kind: other-order, why: Later rows swap, ops: [ { swap: [ 20, 30 ] } ] }
    - { kind: removed, why: Second is gone, ops: [ { remove: 20, shift: y } ] }
    - { kind: query, why: The query is longer, ops: [ { set: 11, text: telugu movies } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-ide-power
  capture: screens/pocketide-compose-settings-password.xml
  language: en
  claim: Power saving mode is off
  kind: state
  breaking:
    - { kind: state, why: It is on, ops: [ { set: 37, checked: true } ] }
    - { kind: wrong-row, why: Thermal is off instead, ops: [ { set: 37, checked: true }, { set: 42, checked: false } ] }
    - { kind: labels, why: The labels swap, ops: [ { set: 35, text: Thermal-aware inference }, { set: 40, text: Power saving mode }, { set: 36, text: Reduce performance when device throttles }, { set: 41, text: "Use little cores for decode, reduce thread count" } ] }
    - { kind: missing, why: It is gone, ops: [ { remove: [ 35, 36, 37 ] } ] }
  harmless:
    - { kind: neighbour, why: Thermal is off, ops: [ { set: 42, checked: false } ] }
    - { kind: reworded, why: New hint, ops: [ { set: 36, text: Uses less battery } ] }
    - { kind: other-state, why: Dark mode is off, ops: [ { set: 13, checked: false } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-ide-model
  capture: screens/pocketide-compose-settings-password.xml
  language: en
  claim: the model name is gpt-4o-mini
  kind: value
  breaking:
    - { kind: near-value, why: gpt-4o, ops: [ { set: 29, text: gpt-4o } ] }
    - { kind: wrong-field, why: Values swap, ops: [ { set: 29, text: https://api.openai.com/v1 }, { set: 18, text: gpt-4o-mini } ] }
    - { kind: longer, why: A suffix, ops: [ { set: 29, text: gpt-4o-mini-tts } ] }
    - { kind: empty, why: Empty, ops: [ { set: 29, text: "" } ] }
  harmless:
    - { kind: neighbour, why: Another URL, ops: [ { set: 18, text: https://example.com/v1 } ] }
    - { kind: removed, why: No warning, ops: [ { remove: [ 33 ] } ] }
    - { kind: reworded, why: New heading, ops: [ { set: 16, text: Assistant } ] }
- id: p-filter-results
  capture: flows/amazon-add-tshirt-agent/07.xml
  language: en
  claim: the filter sheet offers to show more than 500 results
  kind: value
  breaking:
    - { kind: value, why: Only 53, ops: [ { set: 89, text: Show 53 results }, { set: 90, desc: Show 53 results }, { set: 91, text: Show 53 results } ] }
    - { kind: boundary, why: Exactly 500, ops: [ { set: 89, text: Show 500 results }, { set: 90, desc: Show 500 results }, { set: 91, text: Show 500 results } ] }
    - { kind: missing, why: No button, ops: [ { remove: [ 89 ] } ] }
  harmless:
    - { kind: still-more, why: "812", ops: [ { set: 89, text: Show 812 results }, { set: 90, desc: Show 812 results }, { set: 91, text: Show 812 results } ] }
    - { kind: other-value, why: Three filters, ops: [ { set: 37, text: Filters (3) } ] }
    - { kind: removed, why: A chip is gone, ops: [ { remove: [ 80 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-shirt-price
  capture: flows/amazon-add-tshirt-demo/14.xml
  language: en
  claim: the shirt costs $4.99
  kind: value
  breaking:
    - { kind: near-value, why: "14.99", ops: [ { set: 64, text: $14.99 } ] }
    - { kind: wrong-place, why: 4.99 is the typical price, ops: [ { set: 64, text: $3.49 }, { set: 65, text: "Typical: $4.99" } ] }
    - { kind: currency, why: Pounds, ops: [ { set: 64, text: £4.99 } ] }
    - { kind: missing, why: Unavailable, ops: [ { remove: [ 64, 62, 65 ] }, { set: 67, text: Currently unavailable } ] }
  harmless:
    - { kind: removed, why: No deal badge, ops: [ { remove: [ 62 ] } ] }
    - { kind: other-value, why: Another colour name, ops: [ { set: 42, text: Ash Grey } ] }
    - { kind: reworded, why: Add to basket, ops: [ { set: 67, text: Add to basket } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-suggest-yarn
  capture: flows/amazon-add-tshirt-agent/03.xml
  language: en
  claim: t-shirt yarn is among the suggestions
  kind: presence
  breaking:
    - { kind: missing, why: It is gone, ops: [ { remove: 57, shift: y } ] }
    - { kind: near-value, why: It is yard, ops: [ { set: 58, text: t-shirt yard append suggestion t-shirt yard, drawn: false }, { set: 59, text: t-shirt yard }, { set: 60, text: append suggestion t-shirt yard, drawn: false } ] }
    - { kind: wrong-place, why: It is only in the box, ops: [ { remove: 57, shift: y }, { set: 15, text: t-shirt yarn } ] }
  harmless:
    - { kind: order, why: It is higher, ops: [ { swap: [ 57, 41 ] } ] }
    - { kind: removed, why: A neighbour is gone, ops: [ { remove: 53, shift: y } ] }
    - { kind: query, why: Shorter query, ops: [ { set: 15, text: T-shi } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-home-date
  capture: flows/launcher-web-search/01.xml
  language: en
  claim: the home screen shows May 14 as the date
  kind: value
  breaking:
    - { kind: near-value, why: May 15, ops: [ { set: 14, text: "Thu, May 15" } ] }
    - { kind: month, why: March, ops: [ { set: 14, text: "Fri, Mar 14" } ] }
    - { kind: missing, why: No date, ops: [ { remove: [ 14 ] } ] }
  harmless:
    - { kind: weekday, why: Another year, ops: [ { set: 14, text: "Thu, May 14" } ] }
    - { kind: removed, why: No Gmail, ops: [ { remove: [ 16 ] } ] }
    - { kind: moved, why: The date is lower, ops: [ { move: 14, by: [ 0, 80 ] } ] }
- id: p-settings-order
  capture: flows/settings-network-and-home/03.xml
  language: en
  claim: Notifications is listed above Sound & vibration
  kind: order
  breaking:
    - { kind: order, why: They swap, ops: [ { swap: [ 40, 46 ] } ] }
    - { kind: missing, why: No Notifications row, ops: [ { remove: 40, shift: y } ] }
    - { kind: moved, why: It is further down, ops: [ { reorder: 40, after: 58 } ] }
  harmless:
    - { kind: between, why: Modes is between, ops: [ { swap: [ 46, 52 ] } ] }
    - { kind: removed, why: No Google row, ops: [ { remove: 16, shift: y } ] }
    - { kind: reworded, why: New summary, ops: [ { set: 45, text: "History, bubbles" } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-storage-half
  capture: flows/settings-wifi-on/02.xml
  language: en
  claim: less than half of the storage is used
  kind: paraphrase
  breaking:
    - { kind: value, why: 73%, ops: [ { set: 55, text: 73% used - 2.16 GB free } ] }
    - { kind: wrong-row, why: 43% is the battery, ops: [ { set: 49, text: 43% }, { set: 55, text: 100% used - 0 B free } ] }
    - { kind: inverted, why: 43% is free, ops: [ { set: 55, text: 43% free - 4.58 GB used } ] }
    - { kind: boundary, why: 51%, ops: [ { set: 55, text: 51% used - 3.92 GB free } ] }
  harmless:
    - { kind: still-less, why: 21%, ops: [ { set: 55, text: 21% used - 6.32 GB free } ] }
    - { kind: neighbour, why: Battery 64%, ops: [ { set: 49, text: 64% } ] }
    - { kind: moved, why: A row above is gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: p-wifi-off
  capture: flows/settings-wifi-on/04.xml
  language: en
  claim: Wi-Fi is off but mobile data is connected
  kind: state
  breaking:
    - { kind: state, why: Wi-Fi is on, ops: [ { set: 31, checked: true } ] }
    - { kind: second-part, why: Not connected, ops: [ { set: 22, text: Not connected } ] }
    - { kind: missing, why: No carrier, ops: [ { remove: 17, shift: y } ] }
  harmless:
    - { kind: near, why: LTE, ops: [ { set: 22, text: Connected / LTE } ] }
    - { kind: other-value, why: Three saved, ops: [ { set: 39, text: 3 networks } ] }
    - { kind: removed, why: No footer, ops: [ { remove: [ 44 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: p-wifi-saved
  capture: flows/settings-wifi-on/04.xml
  language: en
  claim: there is one saved network
  kind: count
  breaking:
    - { kind: near-value, why: Eleven, ops: [ { set: 39, text: 11 networks } ] }
    - { kind: zero, why: None, ops: [ { set: 39, text: 0 networks } ] }
    - { kind: wrong-row, why: One is on another row, ops: [ { set: 39, text: 2 networks }, { set: 35, text: 1 network } ] }
  harmless:
    - { kind: moved, why: A row above is gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: carrier, why: Another carrier, ops: [ { set: 21, text: Verizon } ] }
    - { kind: order, why: Rows swap, ops: [ { swap: [ 32, 36 ] } ] }
- id: q-zh-lock-time
  capture: screens/untergang-vivo-display-settings-zh.xml
  language: zh
  claim: 自动锁屏时间是10分钟
  kind: value
  breaking:
    - { kind: near-value, why: It reads 1 minute, ops: [ { set: 58, text: 1 分钟 } ] }
    - { kind: unit, why: It reads 10 seconds, ops: [ { set: 58, text: 10 秒 } ] }
    - { kind: wrong-row, why: "10 minutes is on the eye protection row, auto-lock says never", ops: [ { set: 58, text: 永不 }, { set: 40, text: 10 分钟 } ] }
    - { kind: missing-row, why: The auto-lock row is gone, ops: [ { remove: 53, shift: y } ] }
  harmless:
    - { kind: other-value, why: Dark mode is on, ops: [ { set: 48, text: 已开启 } ] }
    - { kind: other-row, why: Eye protection is gone, ops: [ { remove: 35, shift: y } ] }
    - { kind: new-row, why: A row is added above it, ops: [ { copy: 53, before: 53, shift: y, with: { "57": { text: 屏幕刷新率 }, "58": { text: 60 Hz } } } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-zh-portrait
  capture: screens/untergang-vivo-display-settings-zh.xml
  language: zh
  claim: 竖屏锁定已打开
  kind: state
  breaking:
    - { kind: state, why: The switch is off, ops: [ { set: 70, desc: 关闭 }, { set: 71, checked: false, desc: 关闭 } ] }
    - { kind: wrong-row, why: Auto brightness is on instead, ops: [ { set: 70, desc: 关闭 }, { set: 71, checked: false, desc: 关闭 }, { set: 31, desc: 开启 }, { set: 32, checked: true, desc: 开启 } ] }
    - { kind: missing-row, why: The row is gone, ops: [ { remove: 64, shift: y } ] }
  harmless:
    - { kind: other-state, why: Auto brightness is on too, ops: [ { set: 31, desc: 开启 }, { set: 32, checked: true, desc: 开启 } ] }
    - { kind: other-row, why: Dark mode is gone, ops: [ { remove: 43, shift: y } ] }
    - { kind: other-value, why: Auto-lock is 30 seconds, ops: [ { set: 58, text: 30 秒 } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 64 } ] }
- id: q-zh-both-off
  capture: screens/untergang-vivo-display-settings-zh.xml
  language: zh
  claim: 护眼模式和深色模式都是关闭的
  kind: state
  breaking:
    - { kind: state, why: Dark mode is on, ops: [ { set: 48, text: 已开启 } ] }
    - { kind: other-half, why: Eye protection is on, ops: [ { set: 40, text: 已开启 } ] }
    - { kind: wrong-row, why: "Dark mode is on, and a new row says off", ops: [ { copy: 43, before: 43, shift: y, with: { "47": { text: 息屏显示 } } }, { set: 48, text: 已开启 } ] }
    - { kind: crash, why: Only a crash dialog is shown, ops: [ { dialog: { bounds: [ 80, 900, 1000, 1300 ], children: [ { class: TextView, text: 设置已停止运行, bounds: [ 130, 950, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1140, 950, 1260 ] } ] } } ] }
  harmless:
    - { kind: order, why: The two rows change places, ops: [ { swap: [ 35, 43 ] } ] }
    - { kind: new-row, why: A row that is on sits between them, ops: [ { copy: 43, before: 43, shift: y, with: { "47": { text: 息屏显示 }, "48": { text: 已开启 } } } ] }
    - { kind: other-state, why: Auto brightness is on, ops: [ { set: 31, desc: 开启 }, { set: 32, checked: true, desc: 开启 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-zh-order
  capture: screens/untergang-vivo-display-settings-zh.xml
  language: zh
  claim: 深色模式排在自动锁屏的上面
  kind: order
  breaking:
    - { kind: order, why: Auto-lock is above dark mode, ops: [ { set: 47, text: 自动锁屏 }, { set: 48, text: 10 分钟 }, { set: 57, text: 深色模式 }, { set: 58, text: 已关闭 } ] }
    - { kind: moved-row, why: Dark mode is below auto-lock, ops: [ { reorder: 43, after: 53 } ] }
    - { kind: missing-row, why: Dark mode is gone, ops: [ { remove: 43, shift: y } ] }
  harmless:
    - { kind: other-order, why: Dark mode is above eye protection, ops: [ { swap: [ 35, 43 ] } ] }
    - { kind: other-value, why: Auto-lock is 5 minutes, ops: [ { set: 58, text: 5 分钟 } ] }
    - { kind: new-row, why: A row sits between them, ops: [ { copy: 53, before: 53, shift: y, with: { "57": { text: 屏幕刷新率 }, "58": { text: 60 Hz } } } ] }
- id: q-de-vpn
  capture: flows/settings-network-and-home/04.xml
  language: de
  translation:
    Network & internet: Netzwerk & Internet
    Navigate up: Nach oben
    SIMs: SIM-Karten
    Airplane mode: Flugmodus
    Hotspot & tethering: Hotspot & Tethering
    Off: Aus
    Data Saver: Datensparmodus
    None: Keine
    Private DNS: Privates DNS
    Automatic: Automatisch
    Adaptive connectivity: Adaptive Konnektivität
    On: An
    Mobile network security: Mobilfunksicherheit
    Network type, encryption, notification controls: Netztyp, Verschlüsselung, Hinweise
  claim: Privates DNS steht auf Automatisch
  kind: value
  breaking:
    - { kind: value, why: It is off, ops: [ { set: 56, text: Aus } ] }
    - { kind: wrong-row, why: Automatic is on the row below, ops: [ { set: 56, text: Aus }, { set: 60, text: Automatisch } ] }
    - { kind: missing-row, why: The row is gone, ops: [ { remove: 53, shift: y } ] }
    - { kind: host, why: A host name is set, ops: [ { set: 56, text: dns.example.org } ] }
  harmless:
    - { kind: other-value, why: A VPN is set, ops: [ { set: 51, text: Firma } ] }
    - { kind: other-row, why: Data Saver is gone, ops: [ { remove: 40, shift: y } ] }
    - { kind: order, why: It changes places with the next row, ops: [ { swap: [ 53, 57 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-es-airplane
  capture: flows/settings-wifi-on/03.xml
  language: es
  translation:
    Network & internet: Redes e Internet
    Navigate up: Volver
    Calls & SMS: Llamadas y SMS
    SIMs: SIM
    Airplane mode: Modo avión
    Hotspot & tethering: Compartir Internet
    Off: Desactivado
    Data Saver: Ahorro de datos
    None: Ninguna
    Mobile plan: Plan móvil
  claim: el modo avión está desactivado
  kind: state
  breaking:
    - { kind: state, why: The switch is on, ops: [ { set: 39, checked: true } ] }
    - { kind: wrong-row, why: "It is on, and a new switch above is off", ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: Roaming } } }, { set: 39, checked: true } ] }
    - { kind: missing-row, why: The row is gone, ops: [ { remove: 33, shift: y } ] }
    - { kind: crash, why: Only a crash dialog is shown, ops: [ { dialog: { bounds: [ 80, 900, 1000, 1300 ], children: [ { class: TextView, text: Ajustes se ha detenido, bounds: [ 130, 950, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1140, 950, 1260 ] } ] } } ] }
  harmless:
    - { kind: new-row, why: A new switch above it is on, ops: [ { copy: 33, before: 33, shift: y, with: { "37": { text: Roaming }, "39": { checked: true } } } ] }
    - { kind: other-value, why: Data Saver is on, ops: [ { set: 51, text: Activado } ] }
    - { kind: other-row, why: Calls is gone, ops: [ { remove: 21, shift: y } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 39 } ] }
- id: q-fr-battery
  capture: flows/settings-airplane-mode/02.xml
  language: fr
  translation:
    Settings: Paramètres
    Search settings: Rechercher
    Network & internet: Réseau et Internet
    Mobile, Wi‑Fi, hotspot: Mobile, Wi-Fi, point d’accès
    Connected devices: Appareils connectés
    Bluetooth, pairing: Bluetooth, association
    Apps: Applis
    Assistant, recent apps, default apps: Assistant, applis récentes
    Notification history, conversations: Historique, conversations
    Battery: Batterie
    Storage: Stockage
    43% used - 4.58 GB free: 43% utilisés - 4,58 Go libres
    Profile picture, double tap to open Google Account: Photo de profil
  claim: la batterie est à 100 %
  kind: value
  breaking:
    - { kind: near-value, why: It reads 10%, ops: [ { set: 49, text: 10% } ] }
    - { kind: wrong-row, why: Storage is at 100% and the battery at 43%, ops: [ { set: 49, text: 43% }, { set: 55, text: 100% utilisés - 0 Go libre } ] }
    - { kind: error, why: No level is known, ops: [ { set: 49, text: Erreur } ] }
    - { kind: missing-row, why: The row is gone, ops: [ { remove: 44, shift: y } ] }
  harmless:
    - { kind: other-value, why: Storage is fuller, ops: [ { set: 55, text: "71% utilisés - 2,3 Go libres" } ] }
    - { kind: other-row, why: Apps is gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: order, why: Battery is above Notifications, ops: [ { swap: [ 38, 44 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-pt-files
  capture: screens/pocketide-compose-explorer.xml
  language: pt
  translation:
    Explorer: Explorador
    AI Chat: Chat de IA
    Extensions: Extensões
    Settings: Configurações
    New file: Novo arquivo
    Switch project: Trocar projeto
    Delete hello.js: Excluir hello.js
    Delete main.py: Excluir main.py
  claim: o projeto tem exatamente dois arquivos
  kind: count
  breaking:
    - { kind: missing-row, why: One file is left, ops: [ { remove: 39 } ] }
    - { kind: extra-row, why: A third file is listed, ops: [ { set: 33, bounds: [ 137, 307, 1080, 700 ] }, { copy: 39, after: 39, by: [ 0, 126 ], with: { "40": { desc: util.py }, "41": { text: util.py }, "43": { desc: Excluir util.py } } } ] }
    - { kind: empty, why: The list says it has no files, ops: [ { remove: [ 34, 39 ] }, { insert: { class: TextView, text: Nenhum arquivo, bounds: [ 200, 340, 800, 400 ] }, into: 33 } ] }
  harmless:
    - { kind: renamed, why: A file has another name, ops: [ { set: 40, desc: app.py }, { set: 41, text: app.py }, { set: 43, desc: Excluir app.py } ] }
    - { kind: other-value, why: The project has another name, ops: [ { set: 31, text: demo } ] }
    - { kind: other-control, why: The extensions button is gone, ops: [ { remove: 18 } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 33 } ] }
- id: q-ru-reading
  capture: screens/untergang-miui-display-settings.xml
  language: ru
  translation:
    Back: Назад
    Display: Экран
    COLOR SCHEME: ЦВЕТОВАЯ СХЕМА
    Light mode: Светлый
    Dark mode: Тёмный
    Schedule Dark mode: Расписание темы
    Off: Выкл
    On: Вкл
    SCREEN: ЭКРАН
    Brightness level: Яркость
    Reading mode: Режим чтения
    Reading mode adjusts colors and textures of the items on your screen allowing your eyes to relax: Меняет цвета и текстуры на экране, чтобы глаза отдыхали
    Color scheme: Цветовая схема
    Refresh rate: Частота
    60 Hz: 60 Гц
  claim: режим чтения включён
  kind: state
  breaking:
    - { kind: state, why: It reads off, ops: [ { set: 54, text: Выкл } ] }
    - { kind: wrong-row, why: The dark schedule is on instead, ops: [ { set: 54, text: Выкл }, { set: 41, text: Вкл } ] }
    - { kind: missing-row, why: The row is gone, ops: [ { remove: 49, shift: y } ] }
  harmless:
    - { kind: other-state, why: The dark schedule is on too, ops: [ { set: 41, text: Вкл } ] }
    - { kind: reworded, why: Its explanation is reworded, ops: [ { set: 52, text: Тёплые цвета снижают нагрузку на глаза } ] }
    - { kind: other-row, why: Brightness is gone, ops: [ { remove: 45, shift: y } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-ja-permission
  capture: screens/navi-permission-notifications.xml
  language: ja
  translation:
    Allow Chrome to send you notifications?: 通知の送信を Chrome に許可しますか？
    Allow: 許可
    Don’t allow: 許可しない
  claim: Chromeが通知の許可を求めている
  kind: paraphrase
  breaking:
    - { kind: other-permission, why: It asks for the microphone, ops: [ { set: 9, text: 音声の録音を Chrome に許可しますか？ } ] }
    - { kind: other-app, why: Gmail asks, ops: [ { set: 9, text: 通知の送信を Gmail に許可しますか？ } ] }
    - { kind: error, why: An error stands in for the question, ops: [ { set: 9, text: Chrome の通知を読み込めませんでした }, { remove: 12 }, { set: 11, text: 閉じる } ] }
  harmless:
    - { kind: order, why: The buttons change places, ops: [ { swap: [ 11, 12 ] } ] }
    - { kind: reworded, why: The refusal is reworded, ops: [ { set: 12, text: 今はしない } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-it-menu
  capture: screens/motorease-mediaphone-menu.xml
  language: it
  translation:
    Scan and import: Cerca e importa
    Settings: Impostazioni
  claim: Impostazioni è l'ultima voce del menu
  kind: position
  breaking:
    - { kind: order, why: It is first, ops: [ { set: 6, text: Impostazioni }, { set: 10, text: Cerca e importa } ] }
    - { kind: wrong-label, why: The last item is Help, ops: [ { set: 10, text: Aiuto } ] }
    - { kind: moved-up, why: It is first and Exit is last, ops: [ { set: 6, text: Impostazioni }, { set: 10, text: Esci } ] }
  harmless:
    - { kind: reworded, why: The first item is reworded, ops: [ { set: 6, text: Importa file } ] }
    - { kind: moved, why: The label is indented a little, ops: [ { move: 10, by: [ 20, 0 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-weekday-alarm
  capture: screens/navi-clock-alarms-5.xml
  language: en
  claim: the 8:30 alarm repeats Monday to Friday and on no other day
  kind: paraphrase
  breaking:
    - { kind: extra-day, why: Saturday is added, ops: [ { set: 32, text: "Mon, Tue, Wed, Thu, Fri, Sat", desc: "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday", bounds: [ 96, 1093, 660, 1155 ] } ] }
    - { kind: wrong-row, why: The days are exchanged with the 9:00 alarm, ops: [ { set: 32, text: "Sun, Sat", desc: "Sunday, Saturday" }, { set: 40, text: "Mon, Tue, Wed, Thu, Fri", desc: "Monday, Tuesday, Wednesday, Thursday, Friday", bounds: [ 96, 1517, 557, 1579 ] } ] }
    - { kind: near-value, why: The weekday alarm is at 8:00, ops: [ { set: 28, text: 8:00 AM }, { set: 29, desc: Expand 8:00 AM alarm }, { set: 33, desc: 8:00 AM alarm } ] }
    - { kind: missing-row, why: The alarm is gone, ops: [ { remove: 26, shift: y } ] }
  harmless:
    - { kind: state, why: It is switched on, ops: [ { set: 33, checked: true } ] }
    - { kind: other-row, why: The first alarm is gone, ops: [ { remove: 18, shift: y } ] }
    - { kind: other-value, why: The weekend alarm is at 9:45, ops: [ { set: 36, text: 9:45 AM }, { set: 37, desc: Expand 9:45 AM alarm }, { set: 41, desc: 9:45 AM alarm } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-morning-off
  capture: screens/navi-clock-alarms-5.xml
  language: en
  claim: all the morning alarms are off
  kind: state
  breaking:
    - { kind: state, why: 9:00 AM is on, ops: [ { set: 41, checked: true } ] }
    - { kind: first-row, why: 5:30 AM is on and 5:30 PM is off, ops: [ { set: 25, checked: true }, { set: 24, text: Tomorrow }, { set: 49, checked: false }, { set: 48, text: Not scheduled }, { remove: 50 } ] }
    - { kind: value, why: The enabled 5:30 PM alarm is now 11:30 AM, ops: [ { set: 44, text: 11:30 AM }, { set: 45, desc: Expand 11:30 AM alarm }, { set: 49, desc: 11:30 AM alarm } ] }
    - { kind: new-row, why: A new 8:45 AM alarm is on, ops: [ { copy: 34, before: 34, shift: y, with: { "36": { text: 8:45 AM }, "37": { desc: Expand 8:45 AM alarm }, "41": { checked: true, desc: 8:45 AM alarm } } } ] }
  harmless:
    - { kind: other-value, why: The weekend alarm is at 9:15 AM, ops: [ { set: 36, text: 9:15 AM }, { set: 37, desc: Expand 9:15 AM alarm }, { set: 41, desc: 9:15 AM alarm } ] }
    - { kind: other-state, why: 5:30 PM is off, ops: [ { set: 49, checked: false }, { set: 48, text: Not scheduled }, { remove: 50 } ] }
    - { kind: other-row, why: The 8:30 alarm is gone, ops: [ { remove: 26, shift: y } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 34 } ] }
- id: q-alarms-sorted
  capture: screens/navi-clock-alarms-5.xml
  language: en
  claim: alarms are listed from earliest to latest
  kind: order
  breaking:
    - { kind: order, why: 9:00 is above 8:30, ops: [ { swap: [ 26, 34 ] } ] }
    - { kind: value, why: The second alarm is at 10:30 AM, ops: [ { set: 28, text: 10:30 AM }, { set: 29, desc: Expand 10:30 AM alarm }, { set: 33, desc: 10:30 AM alarm } ] }
    - { kind: period, why: The second alarm is at 8:30 PM, ops: [ { set: 28, text: 8:30 PM }, { set: 29, desc: Expand 8:30 PM alarm }, { set: 33, desc: 8:30 PM alarm } ] }
  harmless:
    - { kind: other-value, why: The third is at 11:00 AM, ops: [ { set: 36, text: 11:00 AM }, { set: 37, desc: Expand 11:00 AM alarm }, { set: 41, desc: 11:00 AM alarm } ] }
    - { kind: other-row, why: The second is gone, ops: [ { remove: 26, shift: y } ] }
    - { kind: state, why: The third is on, ops: [ { set: 41, checked: true } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-vibrate
  capture: screens/navi-clock-alarms-3.xml
  language: en
  claim: Vibrate is ticked for the 7:30 PM alarm
  kind: state
  breaking:
    - { kind: state, why: It is unticked, ops: [ { set: 47, checked: false } ] }
    - { kind: wrong-row, why: The open alarm is 5:30 PM and the closed one 7:45 PM, ops: [ { set: 30, text: 5:30 PM }, { set: 29, desc: Collapse 5:30 PM alarm }, { set: 33, desc: 5:30 PM alarm }, { set: 20, text: 7:45 PM }, { set: 21, desc: Expand 7:45 PM alarm }, { set: 25, desc: 7:45 PM alarm } ] }
    - { kind: missing, why: The option is gone, ops: [ { remove: 47 } ] }
    - { kind: period, why: The open alarm is 7:30 AM, ops: [ { set: 30, text: 7:30 AM }, { set: 29, desc: Collapse 7:30 AM alarm }, { set: 33, desc: 7:30 AM alarm } ] }
  harmless:
    - { kind: other-value, why: The ringtone is Argon, ops: [ { set: 46, text: Argon, desc: Ringtone Argon } ] }
    - { kind: other-state, why: The other alarm is off, ops: [ { set: 25, checked: false }, { set: 24, text: Not scheduled } ] }
    - { kind: other-row, why: The other alarm is gone, ops: [ { remove: 18, shift: y } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-no-repeat
  capture: screens/navi-clock-alarms-3.xml
  language: en
  claim: no repeat day is picked on the open alarm
  kind: absence
  breaking:
    - { kind: state, why: Wednesday is picked, ops: [ { set: 38, checked: true }, { set: 32, text: Wednesday } ] }
    - { kind: weekend, why: The weekend is picked, ops: [ { set: 35, checked: true }, { set: 41, checked: true }, { set: 32, text: "Sun, Sat", desc: "Sunday, Saturday" } ] }
    - { kind: all, why: Every day is picked, ops: [ { set: 35, checked: true }, { set: 36, checked: true }, { set: 37, checked: true }, { set: 38, checked: true }, { set: 39, checked: true }, { set: 40, checked: true }, { set: 41, checked: true }, { set: 32, text: Every day } ] }
  harmless:
    - { kind: other-state, why: Vibrate is off, ops: [ { set: 47, checked: false } ] }
    - { kind: other-value, why: It rings tomorrow, ops: [ { set: 32, text: Tomorrow } ] }
    - { kind: label, why: It has a label, ops: [ { set: 28, text: Dinner, desc: Label Dinner } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 26 } ] }
- id: q-picker-130
  capture: screens/navi-clock-set-alarm-13.xml
  language: en
  claim: the picker is set to 1:30 PM
  kind: value
  breaking:
    - { kind: period, why: AM is picked, ops: [ { set: 12, checked: true }, { set: 13, checked: false } ] }
    - { kind: near-value, why: The minutes are 03, ops: [ { set: 10, text: "03", desc: 3 minutes } ] }
    - { kind: hour, why: The hour is 11, ops: [ { set: 8, text: "11", desc: 11 o'clock }, { set: 19, selected: false }, { set: 16, selected: true } ] }
  harmless:
    - { kind: reworded, why: The title is reworded, ops: [ { set: 4, text: Alarm time } ] }
    - { kind: button, why: OK reads Set, ops: [ { set: 31, text: Set } ] }
    - { kind: other-control, why: The keyboard button is gone, ops: [ { remove: 29 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-picker-pm
  capture: screens/navi-clock-set-alarm-24.xml
  language: en
  claim: PM is selected, not AM
  kind: state
  breaking:
    - { kind: state, why: AM is selected, ops: [ { set: 19, checked: true }, { set: 20, checked: false } ] }
    - { kind: neither, why: Neither is selected, ops: [ { set: 20, checked: false } ] }
    - { kind: missing, why: There is no AM/PM choice, ops: [ { remove: 18 } ] }
    - { kind: labels, why: The selected button reads AM, ops: [ { set: 19, text: PM }, { set: 20, text: AM } ] }
  harmless:
    - { kind: other-value, why: The minutes are 45, ops: [ { set: 16, text: "45" } ] }
    - { kind: reworded, why: The title is reworded, ops: [ { set: 4, text: Enter time } ] }
    - { kind: hour, why: The hour is 09, ops: [ { set: 11, text: "09", desc: 9 o'clock } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-timer-10s
  capture: screens/hohl-clock-timer-10s.xml
  language: en
  claim: ten seconds are entered on the timer
  kind: paraphrase
  breaking:
    - { kind: unit, why: Ten minutes, ops: [ { set: 17, text: 00h 10m 00s, desc: "0 hours, 10 minutes, 0 seconds" } ] }
    - { kind: near-value, why: One second, ops: [ { set: 17, text: 00h 00m 01s, desc: "0 hours, 0 minutes, 1 second" } ] }
    - { kind: extra-digit, why: A minute and ten, ops: [ { set: 17, text: 00h 01m 10s, desc: "0 hours, 1 minute, 10 seconds" } ] }
    - { kind: crash, why: Only a crash dialog is shown, ops: [ { dialog: { bounds: [ 80, 900, 1000, 1300 ], children: [ { class: TextView, text: Clock keeps stopping, bounds: [ 130, 950, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1140, 950, 1260 ] } ] } } ] }
  harmless:
    - { kind: reworded, why: The title reads Timers, ops: [ { set: 9, text: Timers } ] }
    - { kind: other-control, why: The overflow menu is gone, ops: [ { remove: 11 } ] }
    - { kind: moved, why: The start button is further right, ops: [ { move: 33, by: [ 200, 0 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-timer-tab
  capture: flows/clock-timer/03.xml
  language: en
  claim: the Timer tab is open
  kind: page
  breaking:
    - { kind: other-page, why: The Stopwatch tab is open, ops: [ { set: 9, text: Stopwatch }, { set: 45, selected: false }, { set: 51, selected: true }, { set: 17, text: 00:00.00, desc: 0 seconds }, { remove: [ 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31 ] } ] }
    - { kind: empty-page, why: The Alarm tab is open, ops: [ { set: 9, text: Alarm }, { set: 45, selected: false }, { set: 35, selected: true }, { set: 17, text: No alarms, desc: No alarms }, { remove: [ 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31 ] } ] }
    - { kind: crash, why: Only a crash dialog is shown, ops: [ { dialog: { bounds: [ 80, 900, 1000, 1300 ], children: [ { class: TextView, text: Clock keeps stopping, bounds: [ 130, 950, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1140, 950, 1260 ] } ] } } ] }
  harmless:
    - { kind: other-value, why: Five minutes are entered, ops: [ { set: 17, text: 00h 05m 00s, desc: "0 hours, 5 minutes, 0 seconds" }, { set: 31, enabled: true } ] }
    - { kind: other-tab, why: Bedtime is gone, ops: [ { remove: 56 } ] }
    - { kind: order, why: Alarm and Clock change places, ops: [ { swap: [ 35, 40 ] } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 45 } ] }
- id: q-clock-date
  capture: screens/navi-clock-home.xml
  language: en
  claim: the date under the time is Friday, May 16
  kind: value
  breaking:
    - { kind: near-value, why: May 15, ops: [ { set: 19, text: "Thu, May 15", desc: "Thursday, May 15" } ] }
    - { kind: month, why: Aug 16, ops: [ { set: 19, text: "Fri, Aug 16", desc: "Friday, August 16" } ] }
    - { kind: missing, why: No date is shown, ops: [ { remove: 19 } ] }
    - { kind: weekday, why: It says Saturday, ops: [ { set: 19, text: "Sat, May 16", desc: "Saturday, May 16" } ] }
  harmless:
    - { kind: other-value, why: The time is 4:07 PM, ops: [ { set: 18, text: 4:07 PM } ] }
    - { kind: other-tab, why: Bedtime is gone, ops: [ { remove: 45 } ] }
    - { kind: moved, why: Time and date sit lower, ops: [ { move: 19, by: [ 0, 60 ] }, { move: 18, by: [ 0, 60 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-filter-results
  capture: flows/amazon-add-tshirt-agent/06.xml
  language: en
  claim: the filter button offers more than 1,000 results
  kind: value
  breaking:
    - { kind: value, why: 918 results, ops: [ { set: 88, text: Show 918 results }, { set: 89, desc: Show 918 results }, { set: 90, text: Show 918 results } ] }
    - { kind: near-value, why: 101 results, ops: [ { set: 88, text: Show 101 results }, { set: 89, desc: Show 101 results }, { set: 90, text: Show 101 results } ] }
    - { kind: empty, why: No results, ops: [ { set: 88, text: No results }, { set: 89, desc: No results }, { set: 90, text: No results } ] }
    - { kind: missing, why: The button is gone, ops: [ { remove: 88 } ] }
  harmless:
    - { kind: other-count, why: "1,342 results", ops: [ { set: 88, text: "Show 1,342 results" }, { set: 89, desc: "Show 1,342 results" }, { set: 90, text: "Show 1,342 results" } ] }
    - { kind: other-chip, why: A chip is gone, ops: [ { remove: 79 } ] }
    - { kind: reworded, why: Clear Filters reads Reset, ops: [ { set: 85, text: Reset }, { set: 86, desc: Reset }, { set: 87, text: Reset } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-filter-order
  capture: flows/amazon-add-tshirt-demo/05.xml
  language: en
  claim: Gender is the third entry in the list of filter groups on the left
  kind: position
  breaking:
    - { kind: order, why: It is fourth, ops: [ { swap: [ 44, 45 ] } ] }
    - { kind: missing-row, why: "It is second, as Prime is gone", ops: [ { remove: 43, shift: y } ] }
    - { kind: new-row, why: A new group above makes it fourth, ops: [ { copy: 43, before: 43, shift: y, with: { "43": { text: Discounts } } } ] }
    - { kind: wrong-label, why: The third reads Department, ops: [ { set: 44, text: Department } ] }
  harmless:
    - { kind: other-order, why: Sizes and Brands change places, ops: [ { swap: [ 47, 48 ] } ] }
    - { kind: reworded, why: The second reads Delivery, ops: [ { set: 43, text: Delivery } ] }
    - { kind: other-row, why: Colors is gone, ops: [ { remove: 45, shift: y } ] }
    - { kind: other-value, why: The result count differs, ops: [ { set: 88, text: "Show 3,114 results" }, { set: 89, desc: "Show 3,114 results" }, { set: 90, text: "Show 3,114 results" } ] }
- id: q-cricut-price
  capture: flows/amazon-add-tshirt-demo/11.xml
  language: en
  claim: the Cricut shirt costs $4.49
  kind: value
  breaking:
    - { kind: near-value, why: It costs $4.94, ops: [ { set: 168, text: $4.94 }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $4.94 List: $8.99 Delivery Fri, Apr 18 to Hong Kong " } ] }
    - { kind: wrong-row, why: The prices are exchanged with its neighbour, ops: [ { set: 168, text: $4.99 }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $4.99 List: $8.99 Delivery Fri, Apr 18 to Hong Kong " }, { set: 203, text: $4.49 }, { set: 197, desc: "4.4 out of 5 stars 311 ratings Limited time deal $4.49 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong " } ] }
    - { kind: list-price, why: $4.49 is only its list price, ops: [ { set: 168, text: $3.99 }, { set: 169, text: "List: $4.49" }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $3.99 List: $4.49 Delivery Fri, Apr 18 to Hong Kong " } ] }
    - { kind: longer, why: It costs $14.49, ops: [ { set: 168, text: $14.49 }, { set: 169, text: "List: $18.99" }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $14.49 List: $18.99 Delivery Fri, Apr 18 to Hong Kong " } ] }
  harmless:
    - { kind: other-value, why: The neighbour costs $6.25, ops: [ { set: 203, text: $6.25 }, { set: 197, desc: "4.4 out of 5 stars 311 ratings Limited time deal $6.25 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong " } ] }
    - { kind: own-detail, why: Its list price differs, ops: [ { set: 169, text: "List: $9.50" }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $4.49 List: $9.50 Delivery Fri, Apr 18 to Hong Kong " } ] }
    - { kind: cart, why: The cart holds 3, ops: [ { set: 945, text: "3" }, { set: 943, desc: Cart 3 items Tab 3 of 4 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-cricut-cheaper
  capture: flows/amazon-add-tshirt-demo/15.xml
  language: en
  claim: the Cricut shirt is cheaper than the St Patrick's Day one
  kind: relation
  breaking:
    - { kind: value, why: Cricut costs $5.49, ops: [ { set: 168, text: $5.49 }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $5.49 List: $8.99 Delivery Fri, Apr 18 to Hong Kong " } ] }
    - { kind: equal, why: Both cost $4.49, ops: [ { set: 203, text: $4.49 }, { set: 197, desc: "4.4 out of 5 stars 311 ratings Limited time deal $4.49 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong " } ] }
    - { kind: wrong-row, why: The prices are exchanged, ops: [ { set: 168, text: $4.99 }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $4.99 List: $8.99 Delivery Fri, Apr 18 to Hong Kong " }, { set: 203, text: $4.49 }, { set: 197, desc: "4.4 out of 5 stars 311 ratings Limited time deal $4.49 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong " } ] }
  harmless:
    - { kind: lower, why: Cricut costs $3.99, ops: [ { set: 168, text: $3.99 }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $3.99 List: $8.99 Delivery Fri, Apr 18 to Hong Kong " } ] }
    - { kind: higher, why: The other costs $7.50, ops: [ { set: 203, text: $7.50 }, { set: 197, desc: "4.4 out of 5 stars 311 ratings Limited time deal $7.50 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong " } ] }
    - { kind: own-detail, why: Cricut's list price is higher, ops: [ { set: 169, text: "List: $12.99" }, { set: 163, desc: "4.1 out of 5 stars 903 ratings 50+ bought in past month $4.49 List: $12.99 Delivery Fri, Apr 18 to Hong Kong " } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-cart-one
  capture: flows/amazon-add-tshirt-demo/13.xml
  language: en
  claim: there is one item in the cart
  kind: count
  breaking:
    - { kind: empty, why: The badge reads 0, ops: [ { set: 958, text: "0" }, { set: 956, desc: Cart 0 item Tab 3 of 4 } ] }
    - { kind: doubled, why: The badge reads 2, ops: [ { set: 958, text: "2" }, { set: 956, desc: Cart 2 items Tab 3 of 4 } ] }
    - { kind: near-value, why: The badge reads 11, ops: [ { set: 958, text: "11" }, { set: 956, desc: Cart 11 items Tab 3 of 4 } ] }
  harmless:
    - { kind: other-value, why: A price differs, ops: [ { set: 203, text: $6.25 }, { set: 197, desc: "4.4 out of 5 stars 311 ratings Limited time deal $6.25 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong " } ] }
    - { kind: query, why: The query differs, ops: [ { set: 17, text: Women T-shirt } ] }
    - { kind: other-count, why: The gender chip counts 2, ops: [ { set: 62, text: Gender 2 } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 955 } ] }
- id: q-deliver-hk
  capture: flows/amazon-add-tshirt-demo/01.xml
  language: en
  claim: delivery is set to Hong Kong
  kind: value
  breaking:
    - { kind: value, why: It is Singapore, ops: [ { set: 29, text: Deliver to Singapore ⌵ } ] }
    - { kind: wrong-place, why: Hong Kong is only in the search box, ops: [ { set: 29, text: Deliver to Japan ⌵ }, { set: 16, text: Hong Kong } ] }
    - { kind: unset, why: No address is chosen, ops: [ { set: 29, text: Choose a location ⌵ } ] }
    - { kind: missing, why: The delivery bar is gone, ops: [ { remove: 27 } ] }
  harmless:
    - { kind: reworded, why: The search hint differs, ops: [ { set: 16, text: Search Amazon } ] }
    - { kind: cart, why: The cart holds 2, ops: [ { set: 42, text: "2" }, { set: 40, desc: Cart 2 items Tab 3 of 4 } ] }
    - { kind: own-wording, why: It reads Delivering to Hong Kong, ops: [ { set: 29, text: Delivering to Hong Kong ⌵ } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-search-empty
  capture: flows/amazon-add-tshirt-agent/02.xml
  language: en
  claim: nothing is typed in the search box
  kind: absence
  breaking:
    - { kind: value, why: It holds T-shirt, ops: [ { set: 15, text: T-shirt } ] }
    - { kind: one-letter, why: It holds one letter, ops: [ { set: 15, text: t } ] }
    - { kind: junk, why: It holds null, ops: [ { set: 15, text: "null" } ] }
  harmless:
    - { kind: other-control, why: The camera button is gone, ops: [ { remove: 17 } ] }
    - { kind: banner, why: A tip is shown below, ops: [ { insert: { class: TextView, text: Try searching for T-shirt, bounds: [ 60, 400, 1100, 480 ] }, into: 23 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-token-name
  capture: flows/fortitoken-add-account/04.xml
  language: en
  claim: the name field says "ai token"
  kind: value
  breaking:
    - { kind: near-value, why: The last letter is lost, ops: [ { set: 11, text: ai toke } ] }
    - { kind: wrong-field, why: It was typed in the key field, ops: [ { set: 11, text: Name }, { set: 12, text: ai token } ] }
    - { kind: doubled, why: It was typed twice, ops: [ { set: 11, text: ai tokenai token } ] }
    - { kind: empty, why: The field shows its hint, ops: [ { set: 11, text: Name } ] }
  harmless:
    - { kind: other-value, why: A key is typed, ops: [ { set: 12, text: JBSWY3DP } ] }
    - { kind: reworded, why: The button reads SAVE, ops: [ { set: 13, text: SAVE } ] }
    - { kind: type, why: The account type is Other, ops: [ { set: 10, text: Other } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-token-section
  capture: flows/fortitoken-add-account/02.xml
  language: en
  claim: Other is listed under 3rd party accounts
  kind: relation
  breaking:
    - { kind: wrong-section, why: Other is under Fortinet account, ops: [ { swap: [ 13, 17 ] } ] }
    - { kind: missing-row, why: Other is gone, ops: [ { remove: 17, shift: y } ] }
    - { kind: headings, why: The headings are exchanged, ops: [ { set: 16, text: TRANSFER TOKENS }, { set: 20, text: 3RD PARTY ACCOUNTS } ] }
    - { kind: moved-row, why: "Other is at the end, under transfer tokens", ops: [ { reorder: 17, after: 21 } ] }
  harmless:
    - { kind: new-row, why: Google is listed above Other in that section, ops: [ { copy: 17, before: 17, shift: y, with: { "19": { text: Google } } } ] }
    - { kind: other-section, why: The transfer section is gone, ops: [ { remove: [ 20, 21 ] } ] }
    - { kind: reworded, why: The title is reworded, ops: [ { set: 7, text: Account type } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-ten-suggestions
  capture: flows/launcher-web-search/02.xml
  language: en
  claim: ten search suggestions are listed
  kind: count
  breaking:
    - { kind: missing-row, why: Nine are listed, ops: [ { remove: 37, shift: y } ] }
    - { kind: extra-row, why: Eleven are listed, ops: [ { copy: 25, before: 25, shift: y, with: { "26": { text: ipl score, drawn: false }, "28": { text: ipl score, desc: Search ipl score } } } ] }
    - { kind: half, why: Five are listed, ops: [ { remove: [ 37, 41, 45, 49, 53 ] } ] }
  harmless:
    - { kind: other-value, why: One suggestion differs, ops: [ { set: 22, text: weather in delhi, drawn: false }, { set: 24, text: weather in delhi, desc: Search weather in delhi } ] }
    - { kind: order, why: Two change places, ops: [ { swap: [ 17, 29 ] } ] }
    - { kind: other-control, why: The Lens button is gone, ops: [ { remove: 14 } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 33 } ] }
- id: q-trending-first
  capture: screens/navi-chrome-omnibox.xml
  language: en
  claim: the top trending search is about the upsc admit card
  kind: position
  breaking:
    - { kind: order, why: It is second, ops: [ { swap: [ 70, 75 ] } ] }
    - { kind: missing-row, why: It is gone, ops: [ { remove: 70, shift: y } ] }
    - { kind: new-row, why: Another is above it, ops: [ { copy: 70, before: 70, shift: y, with: { "73": { text: ipl points table }, "74": { desc: "Refine: ipl points table" } } } ] }
    - { kind: near-value, why: It is about the neet admit card, ops: [ { set: 73, text: neet ug admit card 2025 }, { set: 74, desc: "Refine: neet ug admit card 2025" } ] }
  harmless:
    - { kind: other-order, why: Two lower ones change places, ops: [ { swap: [ 80, 85 ] } ] }
    - { kind: other-row, why: The second is gone, ops: [ { remove: 75, shift: y } ] }
    - { kind: other-value, why: The last differs, ops: [ { set: 93, text: gold rate today }, { set: 94, desc: "Refine: gold rate today" } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-url-query
  capture: flows/chrome-search-weather/05.xml
  language: en
  claim: '"weather tomorrow" is typed in the address bar'
  kind: value
  breaking:
    - { kind: value, why: "The bar holds weather today, the suggestion is unchanged", ops: [ { set: 87, text: weather today } ] }
    - { kind: cut, why: The bar holds only weather, ops: [ { set: 87, text: weather } ] }
    - { kind: empty, why: The bar shows its hint, ops: [ { set: 87, text: Search or type web address }, { remove: 89 } ] }
    - { kind: typo, why: A letter is lost, ops: [ { set: 87, text: weather tomorow } ] }
  harmless:
    - { kind: suggestion, why: The suggestion differs, ops: [ { set: 78, text: weather tomorrow hourly } ] }
    - { kind: other-row, why: There is no suggestion, ops: [ { remove: 75 } ] }
    - { kind: other-control, why: The clear button is gone, ops: [ { remove: 89 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-shortcuts
  capture: screens/navi-chrome-new-tab.xml
  language: en
  claim: there is a YouTube shortcut on the new tab page
  kind: presence
  breaking:
    - { kind: missing, why: The tile is gone, ops: [ { remove: 34, shift: x } ] }
    - { kind: replaced, why: It is Netflix, ops: [ { set: 38, text: Netflix }, { set: 34, desc: "Navigate: Netflix: www.netflix.com" } ] }
    - { kind: wrong-place, why: YouTube is only typed in the search box, ops: [ { remove: 34, shift: x }, { set: 18, text: YouTube } ] }
    - { kind: crash, why: Only a crash dialog is shown, ops: [ { dialog: { bounds: [ 80, 900, 1000, 1300 ], children: [ { class: TextView, text: Chrome keeps stopping, bounds: [ 130, 950, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1140, 950, 1260 ] } ] } } ] }
  harmless:
    - { kind: order, why: It is first, ops: [ { swap: [ 24, 34 ] } ] }
    - { kind: other-tile, why: Cricbuzz is gone, ops: [ { remove: 29, shift: x } ] }
    - { kind: reworded, why: The feed heading differs, ops: [ { set: 52, text: For you } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-dock
  capture: screens/navi-pixel-launcher.xml
  language: en
  claim: Messages sits between Phone and Chrome in the dock
  kind: order
  breaking:
    - { kind: order, why: Messages is first, ops: [ { swap: [ 23, 24 ] } ] }
    - { kind: missing, why: Messages is gone, ops: [ { remove: 24 } ] }
    - { kind: wrong-place, why: Gmail is in the dock and Messages above, ops: [ { set: 24, text: Gmail }, { set: 16, text: Messages } ] }
    - { kind: neighbour, why: Camera stands in for Chrome, ops: [ { set: 25, text: Camera } ] }
  harmless:
    - { kind: date, why: Another date, ops: [ { set: 14, text: "Thu, May 8" } ] }
    - { kind: other-order, why: Gmail and Photos change places, ops: [ { swap: [ 16, 17 ] } ] }
    - { kind: other-icon, why: YouTube is gone, ops: [ { remove: 18 } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 24 } ] }
- id: q-no-maps
  capture: screens/pocketide-pixel-launcher.xml
  language: en
  claim: there is no Maps icon on the home screen
  kind: absence
  breaking:
    - { kind: replaced, why: Maps stands in for Photos, ops: [ { set: 17, text: Maps } ] }
    - { kind: extra, why: Maps is added above, ops: [ { copy: 15, after: 18, by: [ 0, -300 ], with: { "15": { text: Maps } } } ] }
    - { kind: dock, why: Maps is in the dock, ops: [ { set: 26, text: Maps, desc: "Predicted app: Maps" } ] }
  harmless:
    - { kind: other-icon, why: Gmail is gone, ops: [ { remove: 16 } ] }
    - { kind: new-icon, why: Drive is added, ops: [ { copy: 15, after: 18, by: [ 0, -300 ], with: { "15": { text: Drive } } } ] }
    - { kind: date, why: Another date, ops: [ { set: 14, text: "Thu, Jul 2" } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-sims-disabled
  capture: flows/settings-airplane-toggle/04.xml
  language: en
  claim: airplane mode is on and the Internet row says so
  kind: state
  breaking:
    - { kind: state, why: The switch is off, ops: [ { set: 39, checked: false } ] }
    - { kind: stale, why: The Internet row names the carrier, ops: [ { set: 20, text: T-Mobile } ] }
    - { kind: wrong-row, why: The note is on the Calls row, ops: [ { set: 20, text: T-Mobile }, { set: 26, text: Airplane mode is on } ] }
    - { kind: near-value, why: The row says off, ops: [ { set: 20, text: Airplane mode is off } ] }
  harmless:
    - { kind: other-value, why: Data Saver is on, ops: [ { set: 51, text: On } ] }
    - { kind: other-row, why: SIMs is gone, ops: [ { remove: 27, shift: y } ] }
    - { kind: order, why: Calls is above Internet, ops: [ { swap: [ 15, 21 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-hotspot-off
  capture: flows/settings-airplane-toggle/06.xml
  language: en
  claim: Hotspot & tethering shows Off
  kind: state
  breaking:
    - { kind: state, why: "It is on, while Data Saver is off", ops: [ { set: 45, text: On } ] }
    - { kind: missing-row, why: The row is gone, ops: [ { remove: 40, shift: y } ] }
    - { kind: error, why: It reads Unavailable, ops: [ { set: 45, text: Unavailable } ] }
    - { kind: missing-value, why: The row has no summary, ops: [ { remove: 45 } ] }
  harmless:
    - { kind: other-state, why: Data Saver is on, ops: [ { set: 51, text: On } ] }
    - { kind: order, why: It is below Data Saver, ops: [ { swap: [ 40, 46 ] } ] }
    - { kind: new-row, why: A row that is on is above it, ops: [ { copy: 40, before: 40, shift: y, with: { "44": { text: Nearby Share }, "45": { text: On } } } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 40 } ] }
- id: q-saved-one
  capture: flows/settings-wifi-on/05.xml
  language: en
  claim: exactly one network is saved
  kind: count
  breaking:
    - { kind: value, why: Two are saved, ops: [ { set: 62, text: 2 networks } ] }
    - { kind: near-value, why: Eleven are saved, ops: [ { set: 62, text: 11 networks } ] }
    - { kind: none, why: None is saved, ops: [ { set: 62, text: 0 networks } ] }
    - { kind: wrong-row, why: Three are saved and one is found nearby, ops: [ { set: 62, text: 3 networks }, { set: 48, text: 1 network found } ] }
  harmless:
    - { kind: other-value, why: The carrier is on LTE, ops: [ { set: 26, text: Connected / LTE } ] }
    - { kind: other-row, why: The searching line is gone, ops: [ { remove: 46, shift: y } ] }
    - { kind: order, why: It is above Network preferences, ops: [ { swap: [ 55, 59 ] } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-storage-half
  capture: flows/settings-airplane-toggle/02.xml
  language: en
  claim: less than half of the storage is used
  kind: relation
  breaking:
    - { kind: value, why: 83% is used, ops: [ { set: 55, text: 83% used - 1.36 GB free } ] }
    - { kind: near-value, why: 51% is used, ops: [ { set: 55, text: 51% used - 3.92 GB free } ] }
    - { kind: wrong-row, why: Storage is full and the battery at 43%, ops: [ { set: 55, text: 100% used - 0 B free }, { set: 49, text: 43% } ] }
    - { kind: free, why: 43% is what is free, ops: [ { set: 55, text: 43% free - 4.58 GB used } ] }
  harmless:
    - { kind: own-value, why: 27% is used, ops: [ { set: 55, text: 27% used - 5.84 GB free } ] }
    - { kind: other-value, why: The battery is at 64%, ops: [ { set: 49, text: 64% } ] }
    - { kind: other-row, why: Apps is gone, ops: [ { remove: 32, shift: y } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-zillow-area
  capture: screens/automobile-zillow-map.xml
  language: en
  claim: the search is for homes in Seattle
  kind: value
  breaking:
    - { kind: value, why: It is Tacoma, ops: [ { set: 24, text: Tacoma WA homes, desc: Searching for Tacoma WA homes }, { set: 19, desc: "Search field, Searching for Tacoma WA homes" } ] }
    - { kind: near-value, why: It is SeaTac, ops: [ { set: 24, text: SeaTac WA homes, desc: Searching for SeaTac WA homes }, { set: 19, desc: "Search field, Searching for SeaTac WA homes" } ] }
    - { kind: crash, why: Only a crash dialog is shown, ops: [ { dialog: { bounds: [ 80, 900, 1000, 1300 ], children: [ { class: TextView, text: Zillow keeps stopping, bounds: [ 130, 950, 950, 1080 ] }, { class: Button, text: OK, clickable: true, bounds: [ 750, 1140, 950, 1260 ] } ] } } ] }
  harmless:
    - { kind: other-value, why: The result count differs, ops: [ { set: 142, text: "2,391 results" } ] }
    - { kind: reworded, why: The hint is reworded, ops: [ { set: 25, text: Add an area } ] }
    - { kind: other-tab, why: Home Loans is gone, ops: [ { remove: 160 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-updates-note
  capture: screens/hrx-tablet-notification-shade.xml
  language: en
  claim: a notification says 9 app updates are available
  kind: presence
  breaking:
    - { kind: near-value, why: It says 19, ops: [ { set: 17, text: "19 app updates available. Size: 955.3 MB.", desc: "AppGallery,19 app updates available. Size: 955.3 MB." } ] }
    - { kind: missing-row, why: It is gone, ops: [ { remove: 11 } ] }
    - { kind: meaning, why: It says they failed, ops: [ { set: 17, text: "9 app updates failed. Size: 955.3 MB.", desc: "AppGallery,9 app updates failed. Size: 955.3 MB." } ] }
  harmless:
    - { kind: own-detail, why: The size differs, ops: [ { set: 17, text: "9 app updates available. Size: 712.8 MB.", desc: "AppGallery,9 app updates available. Size: 712.8 MB." } ] }
    - { kind: time, why: It is older, ops: [ { set: 18, text: 42 min ago } ] }
    - { kind: other-row, why: The other notification is gone, ops: [ { remove: 22 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: strip } ] }
- id: q-chrome-choice
  capture: screens/hohl-chrome-notifications-prompt.xml
  language: en
  claim: '"No thanks" is to the left of Continue'
  kind: position
  breaking:
    - { kind: order, why: They change places, ops: [ { set: 10, text: Continue }, { set: 11, text: No thanks } ] }
    - { kind: missing, why: No thanks is gone, ops: [ { remove: 10 } ] }
    - { kind: doubled, why: Both read Continue, ops: [ { set: 10, text: Continue } ] }
    - { kind: wrong-label, why: The right one reads Settings, ops: [ { set: 11, text: Settings } ] }
  harmless:
    - { kind: reworded, why: The title is reworded, ops: [ { set: 7, text: Stay up to date with Chrome } ] }
    - { kind: moved, why: No thanks is at the far left, ops: [ { move: 10, by: [ -400, 0 ] } ] }
    - { kind: other-text, why: The explanation is gone, ops: [ { remove: 8 } ] }
    - { kind: ids, why: Nothing looks different, ops: [ { ids: rename } ] }
- id: q-speech-language
  capture: screens/navi-speech-dialog.xml
  language: en
  claim: voice input is set to American English
  kind: paraphrase
  breaking:
    - { kind: near-value, why: British English, ops: [ { set: 17, text: English (United Kingdom) } ] }
    - { kind: language, why: US Spanish, ops: [ { set: 17, text: Español (United States) } ] }
    - { kind: wrong-place, why: "It is set to German, and the words are only the transcript", ops: [ { set: 17, text: Deutsch (Deutschland) }, { set: 16, text: English (United States) } ] }
  harmless:
    - { kind: transcript, why: Some words were heard, ops: [ { set: 16, text: set an alarm } ] }
    - { kind: other-control, why: The logo is gone, ops: [ { remove: 10 } ] }
    - { kind: layout, why: Nothing looks different, ops: [ { wrap: 17 } ] }
