# Model-labelled, and written blind. The format is in README.md.
- id: "a-cart-badge"
  capture: "flows/amazon-add-tshirt-agent/01.xml"
  language: "en"
  claim: "the cart icon shows 2 items"
  kind: "value"
  breaking:
    - {"kind": "wrong-value", "why": "The badge says 1", "ops": [{"set": 381, "text": "1"}, {"set": 379, "desc": "Cart 1 item Tab 3 of 4"}]}
    - {"kind": "near-value", "why": "The badge says 3", "ops": [{"set": 381, "text": "3"}, {"set": 379, "desc": "Cart 3 items Tab 3 of 4"}]}
    - {"kind": "value-elsewhere", "why": "The cart says 0 while a heading mentions 2 items", "ops": [{"set": 381, "text": "0"}, {"set": 379, "desc": "Cart 0 item Tab 3 of 4"}, {"set": 150, "text": "Styling ideas for 2 items you've viewed"}]}
  harmless:
    - {"kind": "other-data", "why": "Another promotion heading", "ops": [{"set": 126, "text": "Top 4 deals in computers"}]}
    - {"kind": "order", "why": "Two category tiles changed places", "ops": [{"swap": [128, 132]}]}
    - {"kind": "missing-other", "why": "The See more link is gone", "ops": [{"remove": 144}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}
- id: "a-cheaper-left"
  capture: "flows/amazon-add-tshirt-demo/04.xml"
  language: "en"
  claim: "the Amazon Essentials shirts cost less than the 12 pack"
  kind: "relation"
  breaking:
    - {"kind": "wrong-row", "why": "The two prices are exchanged", "ops": [{"set": 148, "text": "$53.04"}, {"set": 144, "desc": "4.4 out of 5 stars 1,878 ratings $53.04 FREE delivery Thu, Apr 17 to Hong Kong on $49 of eligible items"}, {"set": 177, "text": "$16.60"}, {"set": 173, "desc": "4.0 out of 5 stars 667 ratings $16.60 FREE delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind": "near-value", "why": "The 12 pack is $16.06, below $16.60", "ops": [{"set": 177, "text": "$16.06"}, {"set": 173, "desc": "4.0 out of 5 stars 667 ratings $16.06 FREE delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind": "equal", "why": "Both cost $53.04", "ops": [{"set": 148, "text": "$53.04"}, {"set": 144, "desc": "4.4 out of 5 stars 1,878 ratings $53.04 FREE delivery Thu, Apr 17 to Hong Kong on $49 of eligible items"}]}
  harmless:
    - {"kind": "other-value", "why": "Essentials is $18.90, still cheaper", "ops": [{"set": 148, "text": "$18.90"}, {"set": 144, "desc": "4.4 out of 5 stars 1,878 ratings $18.90 FREE delivery Thu, Apr 17 to Hong Kong on $49 of eligible items"}]}
    - {"kind": "close-value", "why": "The 12 pack is $21.50, still dearer", "ops": [{"set": 177, "text": "$21.50"}, {"set": 173, "desc": "4.0 out of 5 stars 667 ratings $21.50 FREE delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind": "other-data", "why": "Another delivery country in the header", "ops": [{"set": 1217, "text": "Deliver to Singapore ⌵"}]}
    - {"kind": "missing-other", "why": "A colours link is gone", "ops": [{"remove": 164}]}
- id: "a-filter-results"
  capture: "flows/amazon-add-tshirt-demo/06.xml"
  language: "en"
  claim: "The filter panel offers to show 1,022 results"
  kind: "value"
  breaking:
    - {"kind": "near-value", "why": "The button says 1,202", "ops": [{"set": 91, "text": "Show 1,202 results", "drawn": false}, {"set": 92, "desc": "Show 1,202 results"}, {"set": 93, "text": "Show 1,202 results"}]}
    - {"kind": "empty", "why": "The button says no results", "ops": [{"set": 91, "text": "No results", "drawn": false}, {"set": 92, "desc": "No results"}, {"set": 93, "text": "No results"}]}
    - {"kind": "missing", "why": "The results button is gone", "ops": [{"remove": 91}]}
  harmless:
    - {"kind": "reworded", "why": "Clear Filters is now Reset", "ops": [{"set": 88, "text": "Reset", "drawn": false}, {"set": 89, "desc": "Reset"}, {"set": 90, "text": "Reset"}]}
    - {"kind": "other-data", "why": "Another suggested filter", "ops": [{"set": 74, "text": "Linen"}]}
    - {"kind": "order", "why": "Brands and Sizes changed places", "ops": [{"swap": [47, 48]}]}
- id: "a-variant-colour"
  capture: "flows/amazon-add-tshirt-demo/12.xml"
  language: "en"
  claim: "the chosen color is Light Grey-2"
  kind: "value"
  breaking:
    - {"kind": "near-value", "why": "It is Light Grey-3", "ops": [{"set": 42, "text": "Light Grey-3"}]}
    - {"kind": "value-elsewhere", "why": "The color is Black and only the title says Light Grey-2", "ops": [{"set": 42, "text": "Black"}, {"set": 39, "desc": "Womens Light Grey-2 Clover T-Shirt"}, {"set": 40, "text": "Womens Light Grey-2 Clover T-Shirt"}]}
    - {"kind": "placeholder", "why": "No color has been chosen", "ops": [{"set": 42, "text": "Select one"}]}
  harmless:
    - {"kind": "other-value", "why": "Another price", "ops": [{"set": 64, "text": "$6.49"}]}
    - {"kind": "missing-other", "why": "No deal badge", "ops": [{"remove": 62}]}
    - {"kind": "reworded", "why": "The details link is reworded", "ops": [{"set": 44, "desc": "View details"}, {"set": 45, "desc": "View details"}, {"set": 46, "text": "View details"}]}
    - {"kind": "layout", "why": "A new wrapper that cannot be seen", "ops": [{"wrap": 35}]}
- id: "a-subtotal-matches"
  capture: "flows/amazon-add-tshirt-demo/16.xml"
  language: "en"
  claim: "the subtotal is the same as the shirt's deal price"
  kind: "relation"
  breaking:
    - {"kind": "wrong-source", "why": "The subtotal is the typical price of $9.99", "ops": [{"set": 34, "text": "Subtotal (1 item): $9.99"}]}
    - {"kind": "near-value", "why": "The shirt is $4.49 and the subtotal $4.99", "ops": [{"set": 66, "text": "$4.49"}]}
    - {"kind": "empty", "why": "The subtotal is zero", "ops": [{"set": 34, "text": "Subtotal (1 item): $0.00"}]}
  harmless:
    - {"kind": "both-change", "why": "Both are $5.00", "ops": [{"set": 34, "text": "Subtotal (1 item): $5.00"}, {"set": 66, "text": "$5.00"}]}
    - {"kind": "other-value", "why": "The typical price is $9.98", "ops": [{"set": 68, "text": "$9.98"}]}
    - {"kind": "other-data", "why": "Another size", "ops": [{"set": 72, "text": "Small"}, {"set": 62, "desc": "kfulemai Womens St Patrick's Day Clover T-Shirt Shamrock Heart Graphic Tees Get Lucky Shirt Irish Tops(S,Light Grey-2)"}, {"set": 63, "text": "kfulemai Womens St Patrick's Day Clover T-Shirt Shamrock Heart Graphic Tees Get Lucky Shirt Irish Tops(S,Light Grey-2)"}]}
    - {"kind": "missing-other", "why": "No gift option", "ops": [{"remove": 41}]}
- id: "a-delivery-date"
  capture: "screens/personalappagent-amazon-results.xml"
  language: "en"
  claim: "the St Patrick's shirt would arrive on Apr 18"
  kind: "value"
  breaking:
    - {"kind": "wrong-row", "why": "The two delivery dates are exchanged", "ops": [{"set": 98, "text": "Delivery Sat, Apr 19 to Hong Kong"}, {"set": 93, "desc": "4.8 out of 5 stars 9 ratings $3.89 Delivery Sat, Apr 19 to Hong Kong"}, {"set": 123, "text": "Delivery Fri, Apr 18 to Hong Kong"}, {"set": 115, "desc": "4.0 out of 5 stars 2 ratings Limited time deal $4.49 List: $8.99 Delivery Fri, Apr 18 to Hong Kong"}]}
    - {"kind": "near-value", "why": "It arrives on Apr 28", "ops": [{"set": 98, "text": "Delivery Mon, Apr 28 to Hong Kong"}, {"set": 93, "desc": "4.8 out of 5 stars 9 ratings $3.89 Delivery Mon, Apr 28 to Hong Kong"}]}
    - {"kind": "error", "why": "It cannot be delivered", "ops": [{"set": 98, "text": "Cannot be shipped to Hong Kong"}, {"set": 93, "desc": "4.8 out of 5 stars 9 ratings $3.89 Cannot be shipped to Hong Kong"}]}
  harmless:
    - {"kind": "other-row", "why": "The other shirt arrives later", "ops": [{"set": 123, "text": "Delivery Tue, Apr 22 to Hong Kong"}, {"set": 115, "desc": "4.0 out of 5 stars 2 ratings Limited time deal $4.49 List: $8.99 Delivery Tue, Apr 22 to Hong Kong"}]}
    - {"kind": "order", "why": "The two products changed places", "ops": [{"swap": [80, 102]}]}
    - {"kind": "other-value", "why": "The shirt has another price", "ops": [{"set": 97, "text": "$4.19"}, {"set": 93, "desc": "4.8 out of 5 stars 9 ratings $4.19 Delivery Fri, Apr 18 to Hong Kong "}]}
- id: "a-address-empty"
  capture: "flows/chrome-search-weather/04.xml"
  language: "en"
  claim: "nothing has been typed in the address bar yet"
  kind: "state"
  breaking:
    - {"kind": "leftover", "why": "An old query is in the bar", "ops": [{"set": 88, "text": "weather tomorrow"}]}
    - {"kind": "url", "why": "A web address is in the bar", "ops": [{"set": 88, "text": "m.youtube.com/feed"}]}
    - {"kind": "same-words", "why": "The bar holds the typed query \"search web addr\"", "ops": [{"set": 88, "text": "search web addr"}, {"set": 90, "desc": "Clear input"}, {"set": 78, "text": "search web address history"}]}
  harmless:
    - {"kind": "other-data", "why": "The clipboard row offers a link", "ops": [{"set": 78, "text": "Link you copied"}]}
    - {"kind": "no-suggestion", "why": "The clipboard row is gone", "ops": [{"remove": 75}]}
    - {"kind": "missing-other", "why": "No microphone button", "ops": [{"remove": 90}]}
- id: "a-clock-date"
  capture: "flows/clock-timer/02.xml"
  language: "en"
  claim: "the date under the time is the sixth of December"
  kind: "paraphrase"
  breaking:
    - {"kind": "near-value", "why": "It is Dec 16", "ops": [{"set": 19, "text": "Mon, Dec 16", "bounds": [63, 531, 330, 599], "desc": "Monday, December 16"}]}
    - {"kind": "wrong-month", "why": "It is Nov 6", "ops": [{"set": 19, "text": "Wed, Nov 6", "bounds": [63, 531, 330, 599], "desc": "Wednesday, November 6"}]}
    - {"kind": "missing", "why": "There is no date", "ops": [{"remove": 19}]}
  harmless:
    - {"kind": "other-value", "why": "Another time", "ops": [{"set": 18, "text": "4:12 PM"}]}
    - {"kind": "format", "why": "The date is written day first", "ops": [{"set": 19, "text": "Fri, 6 Dec", "bounds": [63, 531, 330, 599], "desc": "Friday, 6 December"}]}
    - {"kind": "new-row", "why": "A city clock is added lower down", "ops": [{"insert": {"class": "TextView", "text": "London   7:36 PM", "bounds": [63, 760, 700, 850]}, "after": 19}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}
- id: "a-timer-ten"
  capture: "screens/hohl-clock-timer-10m.xml"
  language: "en"
  claim: "ten minutes are entered on the timer"
  kind: "paraphrase"
  breaking:
    - {"kind": "wrong-unit", "why": "Ten seconds are entered", "ops": [{"set": 17, "text": "00h 00m 10s", "desc": "0 hours, 0 minutes, 10 seconds"}]}
    - {"kind": "near-value", "why": "One minute is entered", "ops": [{"set": 17, "text": "00h 01m 00s", "desc": "0 hours, 1 minutes, 0 seconds"}]}
    - {"kind": "extra", "why": "One hour and ten minutes are entered", "ops": [{"set": 17, "text": "01h 10m 00s", "desc": "1 hours, 10 minutes, 0 seconds"}]}
  harmless:
    - {"kind": "reworded", "why": "The last tab is called Sleep", "ops": [{"set": 61, "text": "Sleep"}, {"set": 57, "desc": "Sleep"}]}
    - {"kind": "missing-other", "why": "The 00 key is gone", "ops": [{"remove": 29}]}
    - {"kind": "moved", "why": "The start button is on the right", "ops": [{"move": 33, "by": [300, 0]}]}
    - {"kind": "ids", "why": "Resource ids are gone and nothing looks different", "ops": [{"ids": "strip"}]}
- id: "a-evening-alarm-on"
  capture: "screens/navi-clock-alarms-4.xml"
  language: "en"
  claim: "the 5:30 PM alarm is switched on"
  kind: "state"
  breaking:
    - {"kind": "flipped", "why": "Its switch is off", "ops": [{"set": 47, "checked": false}, {"set": 46, "text": "Not scheduled", "bounds": [96, 1633, 398, 1695]}]}
    - {"kind": "wrong-row", "why": "The 5:30 AM alarm is on instead", "ops": [{"set": 47, "checked": false}, {"set": 46, "text": "Not scheduled", "bounds": [96, 1633, 398, 1695]}, {"set": 23, "checked": true}, {"set": 22, "text": "Tomorrow"}]}
    - {"kind": "near-value", "why": "That alarm is at 5:35 PM", "ops": [{"set": 42, "text": "5:35 PM"}, {"set": 43, "desc": "Expand 5:35 PM alarm"}, {"set": 47, "desc": "5:35 PM alarm"}]}
    - {"kind": "missing", "why": "The alarm is gone", "ops": [{"remove": 40, "shift": "y"}]}
  harmless:
    - {"kind": "other-row", "why": "The 7:30 PM alarm is off", "ops": [{"set": 55, "checked": false}, {"set": 54, "text": "Not scheduled", "bounds": [96, 2057, 398, 2119]}]}
    - {"kind": "moved", "why": "The 9:00 alarm is deleted and the rest move up", "ops": [{"remove": 32, "shift": "y"}]}
    - {"kind": "other-data", "why": "It rings tomorrow", "ops": [{"set": 46, "text": "Tomorrow", "bounds": [96, 1633, 320, 1695]}]}
    - {"kind": "other-state", "why": "The 8:30 alarm is on too", "ops": [{"set": 31, "checked": true}]}
- id: "a-three-alarms-de"
  capture: "screens/navi-clock-alarms.xml"
  language: "de"
  claim: "Es stehen genau drei Wecker in der Liste"
  kind: "count"
  translation: {"Alarm": "Wecker", " Alarm": " Wecker", "Clock": "Uhr", "Stopwatch": "Stoppuhr", "Bedtime": "Schlafenszeit", "More options": "Weitere Optionen", "Add alarm": "Wecker hinzufügen", "Not scheduled": "Nicht geplant", "Mon, Tue, Wed, Thu, Fri": "Mo, Di, Mi, Do, Fr", "Monday, Tuesday, Wednesday, Thursday, Friday": "Montag, Dienstag, Mittwoch, Donnerstag, Freitag", "Sun, Sat": "Sa, So", "Sunday, Saturday": "Samstag, Sonntag", "5:30 AM": "05:30", "Expand 5:30 AM alarm": "Wecker 05:30 maximieren", "5:30 AM alarm": "Wecker 05:30", "8:30 AM": "08:30", "Expand 8:30 AM alarm": "Wecker 08:30 maximieren", "8:30 AM alarm": "Wecker 08:30", "9:00 AM": "09:00", "Expand 9:00 AM alarm": "Wecker 09:00 maximieren", "9:00 AM alarm": "Wecker 09:00"}
  breaking:
    - {"kind": "missing", "why": "Only two alarms", "ops": [{"remove": 26, "shift": "y"}]}
    - {"kind": "extra", "why": "A fourth alarm", "ops": [{"copy": 34, "after": 34, "shift": "y", "with": {"36": {"text": "10:15"}, "37": {"desc": "Wecker 10:15 maximieren"}, "41": {"desc": "Wecker 10:15"}}}]}
    - {"kind": "doubled", "why": "The first alarm is listed twice, making four", "ops": [{"copy": 18, "after": 18, "shift": "y"}]}
    - {"kind": "empty", "why": "The list is empty", "ops": [{"remove": [18, 26, 34]}]}
  harmless:
    - {"kind": "other-state", "why": "One alarm is on", "ops": [{"set": 33, "checked": true}]}
    - {"kind": "other-value", "why": "The last alarm is at 09:45", "ops": [{"set": 36, "text": "09:45"}, {"set": 37, "desc": "Wecker 09:45 maximieren"}, {"set": 41, "desc": "Wecker 09:45"}]}
    - {"kind": "order", "why": "Two alarms changed places", "ops": [{"swap": [26, 34]}]}
- id: "a-picker-time"
  capture: "screens/navi-clock-set-alarm-12.xml"
  language: "en"
  claim: "time picker is set to 5:15 PM"
  kind: "value"
  breaking:
    - {"kind": "flipped", "why": "AM is chosen", "ops": [{"set": 12, "checked": true}, {"set": 13, "checked": false}]}
    - {"kind": "near-value", "why": "The minutes are 50", "ops": [{"set": 10, "text": "50", "desc": "50 minutes"}]}
    - {"kind": "wrong-value", "why": "The hour is 6", "ops": [{"set": 8, "text": "06", "desc": "6 o'clock"}, {"set": 27, "selected": false}, {"set": 26, "selected": true}]}
  harmless:
    - {"kind": "reworded", "why": "Another heading", "ops": [{"set": 4, "text": "Alarm time"}]}
    - {"kind": "order", "why": "OK and Cancel changed places", "ops": [{"swap": [30, 31]}]}
    - {"kind": "missing-other", "why": "No keyboard button", "ops": [{"remove": 29}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}
- id: "a-picker-pm-ja"
  capture: "screens/navi-clock-set-alarm-23.xml"
  language: "ja"
  claim: "午後が選択されている"
  kind: "state"
  translation: {"Select time": "時刻を選択", "Hour": "時", "Minute": "分", "AM": "午前", "PM": "午後", "Cancel": "キャンセル", "0 minutes": "0 分", "Select AM or PM": "午前または午後を選択", "Switch to clock mode for the time input.": "時刻を時計で入力するモードに切り替えます。"}
  breaking:
    - {"kind": "flipped", "why": "AM is chosen", "ops": [{"set": 19, "checked": true}, {"set": 20, "checked": false}]}
    - {"kind": "neither", "why": "Neither is chosen", "ops": [{"set": 20, "checked": false}]}
    - {"kind": "wrong-row", "why": "The labels are exchanged, so the chosen one is AM", "ops": [{"set": 19, "text": "午後"}, {"set": 20, "text": "午前"}]}
  harmless:
    - {"kind": "other-value", "why": "Another hour", "ops": [{"set": 10, "text": "07"}]}
    - {"kind": "reworded", "why": "Another heading", "ops": [{"set": 4, "text": "時刻を入力"}]}
    - {"kind": "order", "why": "The buttons changed places", "ops": [{"swap": [22, 23]}]}
- id: "a-account-section-fr"
  capture: "screens/aitesting-fortitoken-account-types-2.xml"
  language: "fr"
  claim: "« Autre » se trouve dans la section des comptes tiers"
  kind: "position"
  translation: {"Manual account": "Compte manuel", "Navigate up": "Revenir en arrière", "FORTINET ACCOUNT": "COMPTE FORTINET", "3RD PARTY ACCOUNTS": "COMPTES TIERS", "Other": "Autre", "TRANSFER TOKENS": "TRANSFERT DE JETONS", "Enter Transfer Code": "Saisir le code"}
  breaking:
    - {"kind": "wrong-row", "why": "Autre is under the Fortinet heading", "ops": [{"swap": [13, 17]}]}
    - {"kind": "missing", "why": "The Autre row is gone", "ops": [{"remove": 17, "shift": "y"}]}
    - {"kind": "wrong-heading", "why": "The third-party and transfer headings are exchanged", "ops": [{"swap": [16, 20]}]}
  harmless:
    - {"kind": "new-row", "why": "Google is listed above Autre in the same section", "ops": [{"copy": 17, "before": 17, "shift": "y", "with": {"19": {"text": "Duo"}}}]}
    - {"kind": "missing-other", "why": "The transfer section is gone", "ops": [{"remove": [20, 21]}]}
    - {"kind": "reworded", "why": "Another page title", "ops": [{"set": 7, "text": "Ajout manuel"}]}
- id: "a-key-empty"
  capture: "screens/aitesting-fortitoken-add-account.xml"
  language: "en"
  claim: "the Key field is still empty"
  kind: "state"
  breaking:
    - {"kind": "filled", "why": "A key is typed in", "ops": [{"set": 12, "text": "JBSWY3DPEHPK3PXP"}]}
    - {"kind": "masked", "why": "The field holds masked text", "ops": [{"set": 12, "text": "••••••••", "attrs": {"password": "true"}}]}
    - {"kind": "wrong-field", "why": "An account name landed in the Key field", "ops": [{"set": 12, "text": "Work VPN"}]}
  harmless:
    - {"kind": "other-field", "why": "Only the name is filled in", "ops": [{"set": 11, "text": "Work VPN"}]}
    - {"kind": "reworded", "why": "The button says SAVE", "ops": [{"set": 13, "text": "SAVE"}]}
    - {"kind": "banner", "why": "A help line under the button", "ops": [{"insert": {"class": "TextView", "text": "Ask your admin for a key", "bounds": [10, 320, 310, 346]}, "after": 13}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}
- id: "a-password-masked"
  capture: "screens/appium-theapp-login-password.xml"
  language: "en"
  claim: "the password is hidden behind dots"
  kind: "paraphrase"
  breaking:
    - {"kind": "revealed", "why": "The password is readable", "ops": [{"set": 17, "text": "mypassword", "attrs": {"password": "false"}}]}
    - {"kind": "wrong-field", "why": "The username is masked and the password readable", "ops": [{"set": 15, "text": "•••••", "attrs": {"password": "true"}}, {"set": 17, "text": "mypassword", "attrs": {"password": "false"}}]}
    - {"kind": "missing", "why": "There is no password field", "ops": [{"remove": 16}]}
  harmless:
    - {"kind": "other-data", "why": "Another user", "ops": [{"set": 15, "text": "bob"}]}
    - {"kind": "other-length", "why": "A longer masked password", "ops": [{"set": 17, "text": "••••••••••••••"}]}
    - {"kind": "new-row", "why": "A link under the button", "ops": [{"insert": {"class": "TextView", "text": "Forgot password?", "bounds": [340, 900, 740, 970]}, "after": 18}]}
- id: "a-saved-homes-page"
  capture: "screens/automobile-zillow-saved-homes.xml"
  language: "en"
  claim: "I'm on the Saved homes page"
  kind: "page"
  breaking:
    - {"kind": "other-page", "why": "The Updates page, which mentions saved homes", "ops": [{"set": 14, "text": "Updates"}, {"set": 37, "selected": false, "clickable": true}, {"set": 33, "selected": true, "clickable": false}, {"set": 20, "text": "Never miss an update"}, {"set": 21, "text": "Sign up to see updates to your saved homes and searches."}]}
    - {"kind": "sign-in-page", "why": "A sign-in form has replaced the page", "ops": [{"set": 14, "text": "Sign in"}, {"remove": [24, 19, 23]}, {"set": 20, "text": "Welcome back"}, {"set": 21, "text": "Enter your email to continue."}, {"set": 22, "text": "Continue"}, {"insert": {"class": "EditText", "text": "Email", "bounds": [130, 860, 949, 980]}, "before": 20}]}
    - {"kind": "wrong-tab", "why": "The Inbox is open and empty", "ops": [{"set": 14, "text": "Inbox"}, {"set": 37, "selected": false, "clickable": true}, {"set": 45, "selected": true, "clickable": false}, {"set": 20, "text": "No messages yet"}, {"set": 21, "text": "Messages from agents appear here."}, {"remove": [22, 23]}]}
  harmless:
    - {"kind": "reworded", "why": "Another button text", "ops": [{"set": 22, "text": "Join Zillow"}]}
    - {"kind": "order", "why": "Two other tabs changed places", "ops": [{"swap": [33, 41]}]}
    - {"kind": "missing-other", "why": "The sign-in footer is gone", "ops": [{"remove": 23}]}
    - {"kind": "banner", "why": "A loan banner is above the content", "ops": [{"insert": {"class": "TextView", "text": "Home Loans: see your rate today", "bounds": [42, 240, 1038, 330]}, "before": 19}]}
- id: "a-ai-room"
  capture: "screens/collegecompanion-flutter-dashboard.xml"
  language: "en"
  claim: "Artificial Intelligence is in room 302"
  kind: "value"
  breaking:
    - {"kind": "wrong-row", "why": "The rooms of two lectures are exchanged", "ops": [{"set": 31, "desc": "Room 305"}, {"set": 27, "desc": "Room 302"}, {"set": 12, "desc": "Next Lecture\nStarts in 28m\nStatistics ML\n09:00 AM\nRoom 302"}]}
    - {"kind": "near-value", "why": "It is in room 320", "ops": [{"set": 31, "desc": "Room 320"}]}
    - {"kind": "wrong-subject", "why": "Room 302 has DevOps and AI is in Lab 1", "ops": [{"set": 32, "desc": "DevOps"}, {"set": 35, "desc": "Artificial Intelligence", "bounds": [288, 1988, 777, 2060]}]}
  harmless:
    - {"kind": "other-value", "why": "It starts at 10:30", "ops": [{"set": 29, "desc": "10:30"}]}
    - {"kind": "other-row", "why": "DevOps is in room 303", "ops": [{"set": 36, "desc": "Room 303", "bounds": [288, 2066, 497, 2112]}]}
    - {"kind": "other-data", "why": "Another attendance figure", "ops": [{"set": 15, "desc": "76%"}]}
- id: "a-attendance-above"
  capture: "screens/collegecompanion-flutter-dashboard.xml"
  language: "en"
  claim: "attendance is above 75%"
  kind: "value"
  breaking:
    - {"kind": "wrong-value", "why": "It is 62%", "ops": [{"set": 15, "desc": "62%"}]}
    - {"kind": "near-value", "why": "It is 74%", "ops": [{"set": 15, "desc": "74%"}]}
    - {"kind": "wrong-tile", "why": "82% is the goal and attendance is 8%", "ops": [{"set": 15, "desc": "8%"}, {"set": 18, "desc": "82%", "bounds": [810, 1154, 950, 1238]}]}
  harmless:
    - {"kind": "other-value", "why": "It is 91%", "ops": [{"set": 15, "desc": "91%"}]}
    - {"kind": "neighbour", "why": "Four things are due", "ops": [{"set": 17, "desc": "4"}]}
    - {"kind": "other-data", "why": "Another greeting", "ops": [{"set": 10, "desc": "Good Morning,\nJayesh 👋"}]}
- id: "a-swipe-hint"
  capture: "screens/motorease-apphangar-onboarding.xml"
  language: "en"
  claim: "there is a hint telling me to swipe to go on"
  kind: "presence"
  breaking:
    - {"kind": "missing", "why": "The hint is gone", "ops": [{"remove": 21}]}
    - {"kind": "other-gesture", "why": "The hint says to tap", "ops": [{"set": 21, "text": "Tap for next page"}]}
    - {"kind": "error", "why": "An error replaces the page", "ops": [{"remove": [16, 17, 20, 21]}, {"set": 15, "text": "Page failed to load"}]}
  harmless:
    - {"kind": "reworded", "why": "The hint says Swipe to continue", "ops": [{"set": 21, "text": "Swipe to continue"}]}
    - {"kind": "moved", "why": "The hint is at the left", "ops": [{"move": 21, "by": [-760, 60]}]}
    - {"kind": "other-data", "why": "Another heading", "ops": [{"set": 15, "text": "Hello from Hangar!"}]}
    - {"kind": "missing-other", "why": "A paragraph is gone", "ops": [{"remove": 20}]}
- id: "a-bibtex-path"
  capture: "screens/motorease-library-input-dialog.xml"
  language: "en"
  claim: "the path box contains exactly /mnt/sdcard/"
  kind: "value"
  breaking:
    - {"kind": "longer-value", "why": "The path goes on to a file", "ops": [{"set": 14, "text": "/mnt/sdcard/refs.bib"}]}
    - {"kind": "near-value", "why": "It is /mnt/sdcard2/", "ops": [{"set": 14, "text": "/mnt/sdcard2/"}]}
    - {"kind": "value-elsewhere", "why": "The path is only in the message", "ops": [{"set": 14, "text": "/storage/"}, {"set": 10, "text": "Please specify a path, such as /mnt/sdcard/"}]}
    - {"kind": "empty", "why": "The box is empty", "ops": [{"set": 14, "text": ""}]}
  harmless:
    - {"kind": "reworded", "why": "Another title", "ops": [{"set": 6, "text": "Library location"}]}
    - {"kind": "missing-other", "why": "No picker button", "ops": [{"remove": 15}]}
    - {"kind": "other-label", "why": "SAVE is now OK", "ops": [{"set": 19, "text": "OK"}]}
    - {"kind": "layout", "why": "A new wrapper that cannot be seen", "ops": [{"wrap": 14}]}
- id: "a-gmail-left-of-photos"
  capture: "screens/hohl-pixel-launcher.xml"
  language: "en"
  claim: "Gmail is directly to the left of Photos"
  kind: "order"
  breaking:
    - {"kind": "order", "why": "Photos is left of Gmail", "ops": [{"swap": [16, 17]}]}
    - {"kind": "between", "why": "Play Store is between them", "ops": [{"swap": [15, 16]}]}
    - {"kind": "missing", "why": "Gmail is gone", "ops": [{"remove": 16}]}
    - {"kind": "other-row", "why": "Gmail is up in another row", "ops": [{"move": 16, "by": [0, -600]}]}
  harmless:
    - {"kind": "other-order", "why": "Play Store and YouTube changed places", "ops": [{"swap": [15, 18]}]}
    - {"kind": "missing-other", "why": "YouTube is gone from the row", "ops": [{"remove": 18}]}
    - {"kind": "dock", "why": "The dock is rearranged", "ops": [{"swap": [23, 25]}]}
- id: "a-help-article"
  capture: "screens/hohl-chrome-webview-help.xml"
  language: "en"
  claim: "the help article about watching YouTube on a smart TV is open"
  kind: "page"
  breaking:
    - {"kind": "other-article", "why": "An article about deleting a channel is open", "ops": [{"set": 46, "text": "Delete or hide your YouTube channel"}, {"set": 10, "text": "Delete or hide your YouTube channel - Android - YouTube Help", "drawn": false}, {"set": 48, "text": "You can hide your channel for a while, or delete it for good."}, {"remove": [49, 73, 74]}]}
    - {"kind": "error", "why": "A not found message replaces the article", "ops": [{"set": 46, "text": "Sorry, this page can't be found"}, {"set": 10, "text": "Sorry, this page can't be found - Android - YouTube Help", "drawn": false}, {"remove": 47}]}
    - {"kind": "search-page", "why": "A search with no results repeats the words", "ops": [{"set": 46, "text": "Search results"}, {"set": 10, "text": "Search results - Android - YouTube Help", "drawn": false}, {"set": 48, "text": "No results for \"Watch YouTube on your smart TV\". Try other keywords."}, {"remove": [49, 73, 74]}]}
  harmless:
    - {"kind": "missing-other", "why": "The video is gone", "ops": [{"remove": 49}]}
    - {"kind": "reworded", "why": "The intro is reworded", "ops": [{"set": 48, "text": "Enjoy your videos on the big screen, with better picture and sound."}]}
    - {"kind": "other-tab", "why": "A section tab is gone", "ops": [{"remove": 38}]}
- id: "a-no-downloads-ru"
  capture: "screens/navi-chrome-downloads-empty.xml"
  language: "ru"
  claim: "В списке загрузок нет ни одного файла"
  kind: "absence"
  translation: {"Downloads": "Загрузки", "Settings": "Настройки", "Close": "Закрыть", "Using 0.00 KB of 5.80 GB": "Использовано 0,00 КБ из 5,80 ГБ", "You’ll find your downloads here": "Здесь появятся ваши загрузки", "You can save images and files to view offline or share in other apps": "Сохраняйте изображения и файлы, чтобы смотреть их офлайн или делиться ими"}
  breaking:
    - {"kind": "extra", "why": "A PDF is listed", "ops": [{"remove": 21}, {"insert": {"class": "TextView", "text": "отчёт.pdf", "bounds": [200, 520, 1100, 600]}, "after": 17}, {"insert": {"class": "TextView", "text": "1,2 МБ • example.com", "bounds": [200, 610, 1100, 670]}, "after": 17}, {"set": 16, "text": "Использовано 1,2 МБ из 5,80 ГБ"}]}
    - {"kind": "stale-message", "why": "A file is listed above the empty message", "ops": [{"insert": {"class": "TextView", "text": "photo_0412.jpg", "bounds": [200, 520, 1100, 600]}, "after": 17}, {"insert": {"class": "TextView", "text": "340 КБ • example.com", "bounds": [200, 610, 1100, 670]}, "after": 17}]}
    - {"kind": "several", "why": "Two files are listed", "ops": [{"remove": 21}, {"insert": {"class": "TextView", "text": "билет.pdf", "bounds": [200, 520, 1100, 600]}, "after": 17}, {"insert": {"class": "TextView", "text": "88 КБ", "bounds": [200, 610, 1100, 670]}, "after": 17}, {"insert": {"class": "TextView", "text": "музыка.mp3", "bounds": [200, 720, 1100, 800]}, "after": 17}, {"set": 16, "text": "Использовано 4,1 МБ из 5,80 ГБ"}]}
  harmless:
    - {"kind": "other-value", "why": "Another capacity", "ops": [{"set": 16, "text": "Использовано 0,00 КБ из 12,4 ГБ"}]}
    - {"kind": "reworded", "why": "The empty message is reworded", "ops": [{"set": 25, "text": "Пока ничего не скачано"}]}
    - {"kind": "missing-other", "why": "No settings button", "ops": [{"remove": 11}]}
- id: "a-menu-order-es"
  capture: "screens/navi-chrome-menu.xml"
  language: "es"
  claim: "En el menú, Descargas aparece antes que Marcadores"
  kind: "order"
  translation: {"Forward": "Adelante", "Bookmark": "Añadir marcador", "Download": "Descargar", "Page info": "Información de la página", "Refresh": "Actualizar", "New tab": "Nueva pestaña", "New Incognito tab": "Nueva pestaña de incógnito", "History": "Historial", "Delete browsing data": "Eliminar datos de navegación", "Downloads": "Descargas", "Bookmarks": "Marcadores", "Recent tabs": "Pestañas recientes", "Settings": "Configuración", "Help & feedback": "Ayuda y comentarios"}
  breaking:
    - {"kind": "order", "why": "They changed places", "ops": [{"swap": [25, 28]}]}
    - {"kind": "moved", "why": "Bookmarks is above History", "ops": [{"reorder": 28, "before": 17}]}
    - {"kind": "missing", "why": "Downloads is gone", "ops": [{"remove": 25, "shift": "y"}]}
  harmless:
    - {"kind": "between", "why": "Recent tabs is between them", "ops": [{"swap": [28, 31]}]}
    - {"kind": "missing-other", "why": "History is gone", "ops": [{"remove": 17, "shift": "y"}]}
    - {"kind": "reworded", "why": "Settings is reworded", "ops": [{"set": 38, "text": "Ajustes"}]}
    - {"kind": "ids", "why": "Resource ids are gone and nothing looks different", "ops": [{"ids": "strip"}]}
- id: "a-can-decline-pt"
  capture: "screens/navi-chrome-notifications-prompt.xml"
  language: "pt"
  claim: "O aviso tem um botão para recusar"
  kind: "paraphrase"
  translation: {"Chrome notifications make things easier": "As notificações do Chrome facilitam tudo", "You’ll be able to easily manage media controls, Incognito sessions, downloads and more": "Você poderá gerenciar controles de mídia, sessões anônimas, downloads e muito mais", "No thanks": "Não, obrigado", "Continue": "Continuar"}
  breaking:
    - {"kind": "missing", "why": "Only Continue is left", "ops": [{"remove": 10}]}
    - {"kind": "wrong-label", "why": "The button is now Learn more", "ops": [{"set": 10, "text": "Saiba mais"}]}
    - {"kind": "doubled", "why": "Both buttons say Continue", "ops": [{"set": 10, "text": "Continuar"}]}
  harmless:
    - {"kind": "reworded", "why": "The button says Refuse", "ops": [{"set": 10, "text": "Recusar"}]}
    - {"kind": "order", "why": "The buttons changed places", "ops": [{"swap": [10, 11]}]}
    - {"kind": "other-label", "why": "Continue is now Turn on", "ops": [{"set": 11, "text": "Ativar"}]}
- id: "a-three-suggestions"
  capture: "screens/navi-chrome-omnibox-5.xml"
  language: "en"
  claim: "there are three suggestions under the address bar"
  kind: "count"
  breaking:
    - {"kind": "missing", "why": "Only two", "ops": [{"remove": 76}]}
    - {"kind": "extra", "why": "A fourth one", "ops": [{"copy": 76, "after": 76, "shift": "y", "with": {"79": {"text": "large language models explained"}, "80": {"desc": "Refine: large language models explained"}}}]}
    - {"kind": "doubled", "why": "One is listed twice, making four", "ops": [{"copy": 71, "after": 71, "shift": "y"}]}
  harmless:
    - {"kind": "other-data", "why": "Another third suggestion", "ops": [{"set": 79, "text": "wikipedia llm history"}, {"set": 80, "desc": "Refine: wikipedia llm history"}]}
    - {"kind": "order", "why": "Two changed places", "ops": [{"swap": [71, 76]}]}
    - {"kind": "missing-other", "why": "The refine arrows are gone", "ops": [{"remove": [75, 80]}]}
- id: "a-first-result"
  capture: "screens/navi-chrome-webview-results-2.xml"
  language: "en"
  claim: "the top search result is from en.wikipedia.org"
  kind: "position"
  breaking:
    - {"kind": "wrong-value", "why": "It is from IBM", "ops": [{"set": 121, "text": "IBM"}, {"set": 122, "text": "https://www.ibm.com"}, {"set": 119, "desc": "IBM https://www.ibm.com Large language model"}]}
    - {"kind": "near-value", "why": "It is from de.wikipedia.org", "ops": [{"set": 122, "text": "https://de.wikipedia.org"}, {"set": 119, "desc": "Wikipedia https://de.wikipedia.org Large language model"}]}
    - {"kind": "new-row", "why": "An IBM result is above it", "ops": [{"copy": 113, "before": 113, "shift": "y", "with": {"119": {"desc": "IBM https://www.ibm.com What are LLMs?"}, "121": {"text": "IBM"}, "122": {"text": "https://www.ibm.com"}, "123": {"text": "What are LLMs?"}, "127": {"text": "LLMs are models trained on large amounts of data."}, "131": {"text": "Overview"}, "130": {"desc": "Overview"}, "134": {"text": "Use cases"}, "133": {"desc": "Use cases"}}}]}
    - {"kind": "error", "why": "There are no results", "ops": [{"remove": [113, 136]}, {"insert": {"class": "TextView", "text": "Your search did not match any documents.", "bounds": [48, 1120, 1230, 1220]}, "into": 112}]}
  harmless:
    - {"kind": "other-data", "why": "Another Wikipedia article", "ops": [{"set": 123, "text": "List of large language models"}, {"set": 119, "desc": "Wikipedia https://en.wikipedia.org List of large language models"}]}
    - {"kind": "missing-other", "why": "The Telugu search offer is gone", "ops": [{"remove": 98}]}
    - {"kind": "other-section", "why": "Another related question", "ops": [{"set": 148, "text": "Is ChatGPT an LLM?"}]}
- id: "a-search-tab"
  capture: "screens/navi-google-app-loading.xml"
  language: "en"
  claim: "Search is the active tab in the bottom bar"
  kind: "state"
  breaking:
    - {"kind": "wrong-tab", "why": "Home is active", "ops": [{"set": 53, "selected": false, "clickable": true}, {"remove": 56}, {"set": 46, "selected": true, "clickable": false}]}
    - {"kind": "missing", "why": "There is no Search tab", "ops": [{"remove": 53}]}
    - {"kind": "wrong-label", "why": "The active tab is Saved and Search is next to it", "ops": [{"set": 60, "text": "Saved"}, {"set": 53, "desc": "Saved"}, {"set": 67, "text": "Search"}, {"set": 61, "desc": "Search"}]}
  harmless:
    - {"kind": "other-data", "why": "Another query", "ops": [{"set": 34, "text": "saved recipes"}]}
    - {"kind": "order", "why": "The active Search tab is third", "ops": [{"swap": [53, 61]}]}
    - {"kind": "reworded", "why": "Notifications is now Activity", "ops": [{"set": 74, "text": "Activity"}, {"set": 68, "desc": "Activity"}]}
- id: "a-mic-permission-ar"
  capture: "screens/navi-permission-microphone.xml"
  language: "ar"
  claim: "يظهر طلب إذن لتطبيق YouTube لتسجيل الصوت"
  kind: "page"
  translation: {"Allow YouTube to record audio?": "هل تريد السماح لتطبيق YouTube بتسجيل الصوت؟", "While using the app": "أثناء استخدام التطبيق", "Only this time": "هذه المرة فقط", "Don’t allow": "عدم السماح"}
  breaking:
    - {"kind": "other-permission", "why": "It asks for location", "ops": [{"set": 9, "text": "هل تريد السماح لتطبيق YouTube بالوصول إلى موقعك الجغرافي؟"}]}
    - {"kind": "other-app", "why": "Chrome is asking", "ops": [{"set": 9, "text": "هل تريد السماح لتطبيق Chrome بتسجيل الصوت؟"}]}
    - {"kind": "error", "why": "A crash message is shown", "ops": [{"set": 9, "text": "توقف تطبيق YouTube أثناء تسجيل الصوت"}, {"remove": [12, 13, 8]}, {"set": 11, "text": "إغلاق التطبيق"}]}
  harmless:
    - {"kind": "missing-other", "why": "No one-time option", "ops": [{"remove": 12, "shift": "y"}]}
    - {"kind": "reworded", "why": "The deny button is reworded", "ops": [{"set": 13, "text": "رفض"}]}
    - {"kind": "order", "why": "Two buttons changed places", "ops": [{"swap": [11, 12]}]}
- id: "a-retry-button-hi"
  capture: "screens/navi-speech-dialog-retry.xml"
  language: "hi"
  claim: "दोबारा कोशिश करने का बटन दिख रहा है"
  kind: "presence"
  translation: {"Google logo": "Google का लोगो", "Tap to try again": "फिर से कोशिश करने के लिए टैप करें", "Didn't catch that. Try speaking again.": "समझ नहीं आया। फिर से बोलें।", "Try again": "फिर से कोशिश करें", "English (United States)": "अंग्रेज़ी (अमेरिका)"}
  breaking:
    - {"kind": "listening", "why": "The dialog is listening and has no retry button", "ops": [{"remove": 17}, {"set": 16, "text": "अब बोलें"}, {"set": 12, "desc": "सुन रहा है"}]}
    - {"kind": "wrong-label", "why": "The only button is Close", "ops": [{"set": 17, "text": "बंद करें"}, {"remove": 11}]}
    - {"kind": "missing", "why": "Only the message and language are left", "ops": [{"remove": [17, 11]}]}
  harmless:
    - {"kind": "other-data", "why": "Another language line", "ops": [{"set": 18, "text": "अंग्रेज़ी (भारत)"}]}
    - {"kind": "reworded", "why": "Another message", "ops": [{"set": 16, "text": "आवाज़ सुनाई नहीं दी।"}]}
    - {"kind": "missing-other", "why": "No logo", "ops": [{"remove": 10}]}
- id: "a-power-saving-off"
  capture: "screens/pocketide-compose-settings-password.xml"
  language: "en"
  claim: "power saving is disabled"
  kind: "state"
  breaking:
    - {"kind": "flipped", "why": "Its switch is on", "ops": [{"set": 37, "checked": true}]}
    - {"kind": "wrong-row", "why": "It is on and the next switch is off", "ops": [{"set": 37, "checked": true}, {"set": 42, "checked": false}]}
    - {"kind": "labels-exchanged", "why": "Power saving now labels a switch that is on", "ops": [{"set": 35, "text": "Adaptive core selection", "bounds": [42, 1692, 430, 1745]}, {"set": 36, "text": "Big cores for prefill, little cores for decode"}, {"set": 45, "text": "Power saving mode"}, {"set": 46, "text": "Use little cores for decode, reduce thread count", "bounds": [42, 2125, 698, 2159]}]}
  harmless:
    - {"kind": "neighbour", "why": "The next switch is off too", "ops": [{"set": 42, "checked": false}]}
    - {"kind": "reworded", "why": "Its summary is reworded", "ops": [{"set": 36, "text": "Turn on to use less battery"}]}
    - {"kind": "other-data", "why": "Another model", "ops": [{"set": 29, "text": "llama-3.1-8b"}]}
- id: "a-temperature-ko"
  capture: "screens/ultranavbar-tablet-launcher-ko.xml"
  language: "ko"
  claim: "날씨 위젯의 현재 기온은 3도이다"
  kind: "value"
  breaking:
    - {"kind": "sign", "why": "It is minus 3", "ops": [{"set": 43, "text": "-3°"}]}
    - {"kind": "wrong-place", "why": "3 is the high and it is 1 now", "ops": [{"set": 43, "text": "1°"}, {"set": 40, "text": "3°"}]}
    - {"kind": "error", "why": "The widget has no weather", "ops": [{"remove": [38, 43]}, {"set": 37, "text": "날씨 정보를 불러올 수 없음", "bounds": [429, 525, 800, 549]}]}
  harmless:
    - {"kind": "neighbour", "why": "Another high and low", "ops": [{"set": 40, "text": "6°"}, {"set": 42, "text": "-2°"}]}
    - {"kind": "other-data", "why": "It is cloudy", "ops": [{"set": 37, "text": "흐림"}]}
    - {"kind": "missing-other", "why": "The location warning is gone", "ops": [{"remove": 48}]}
- id: "a-first-bookmark-ko"
  capture: "screens/ultranavbar-tablet-launcher-ko.xml"
  language: "ko"
  claim: "북마크 목록의 첫 번째 사이트는 Facebook이다"
  kind: "position"
  breaking:
    - {"kind": "order", "why": "Google is first", "ops": [{"swap": [58, 62]}]}
    - {"kind": "new-row", "why": "Naver is above it", "ops": [{"copy": 58, "before": 58, "shift": "y", "with": {"61": {"text": "네이버"}}}]}
    - {"kind": "missing", "why": "Facebook is gone", "ops": [{"remove": 58, "shift": "y"}]}
  harmless:
    - {"kind": "other-order", "why": "The next two changed places", "ops": [{"swap": [62, 66]}]}
    - {"kind": "other-row", "why": "Google is gone", "ops": [{"remove": 62, "shift": "y"}]}
    - {"kind": "other-data", "why": "Another city in the weather widget", "ops": [{"set": 24, "text": "전주시"}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}
- id: "a-docs-host"
  capture: "screens/untergang-chrome-webview-docs.xml"
  language: "en"
  claim: "the browser is on source.android.com"
  kind: "value"
  breaking:
    - {"kind": "other-host", "why": "It is on developer.android.com", "ops": [{"set": 436, "text": "developer.android.com/docs/security/bulletin"}]}
    - {"kind": "near-value", "why": "The host ends in .org", "ops": [{"set": 436, "text": "source.android.org/docs/security/bulletin"}]}
    - {"kind": "value-elsewhere", "why": "The address is only a search query", "ops": [{"set": 436, "text": "google.com/search?q=source.android.com"}, {"set": 10, "text": "source.android.com - Google Search", "drawn": false}, {"remove": [15, 233, 235]}, {"set": 231, "text": "Search results"}, {"set": 232, "text": "Showing results for source.android.com"}]}
  harmless:
    - {"kind": "other-path", "why": "Another path on the same site", "ops": [{"set": 436, "text": "source.android.com/security/bulletin/index"}]}
    - {"kind": "reworded", "why": "Another heading", "ops": [{"set": 231, "text": "Security and Update Bulletins"}]}
    - {"kind": "missing-other", "why": "No new tab button", "ops": [{"remove": 438}]}
- id: "a-unread-badge"
  capture: "screens/untergang-miui-launcher.xml"
  language: "en"
  claim: "the messaging app has a badge with 27 unread"
  kind: "value"
  breaking:
    - {"kind": "near-value", "why": "The badge says 28", "ops": [{"set": 103, "text": "28"}, {"set": 99, "desc": "28 unread from Messaging"}]}
    - {"kind": "wrong-icon", "why": "27 is on Phone and Messaging has 2", "ops": [{"set": 92, "text": "27"}, {"set": 88, "desc": "27 unread from Phone"}, {"set": 103, "text": "2"}, {"set": 99, "desc": "2 unread from Messaging"}]}
    - {"kind": "missing", "why": "There is no badge", "ops": [{"remove": 103}, {"set": 99, "desc": "Messaging"}]}
  harmless:
    - {"kind": "neighbour", "why": "Phone has 5", "ops": [{"set": 92, "text": "5"}, {"set": 88, "desc": "5 unread from Phone"}]}
    - {"kind": "order", "why": "Two other apps changed places", "ops": [{"swap": [58, 64]}]}
    - {"kind": "missing-other", "why": "Games is gone", "ops": [{"remove": 40}]}
- id: "a-dark-off-zh"
  capture: "screens/untergang-vivo-display-settings-zh-2.xml"
  language: "zh"
  claim: "深色模式是关着的"
  kind: "state"
  breaking:
    - {"kind": "flipped", "why": "Dark mode is on", "ops": [{"set": 48, "text": "已开启"}]}
    - {"kind": "wrong-row", "why": "The row that is off is eye protection, and dark mode above it is on", "ops": [{"set": 39, "text": "深色模式"}, {"set": 40, "text": "已开启"}, {"set": 47, "text": "护眼模式"}]}
    - {"kind": "scheduled", "why": "Dark mode is on until 7:00", "ops": [{"set": 48, "text": "已开启，07:00 关闭"}]}
  harmless:
    - {"kind": "neighbour", "why": "Eye protection is on", "ops": [{"set": 40, "text": "已开启"}]}
    - {"kind": "order", "why": "The two rows changed places", "ops": [{"swap": [35, 43]}]}
    - {"kind": "reworded", "why": "It says not on", "ops": [{"set": 48, "text": "未开启"}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}
- id: "a-auto-lock-zh"
  capture: "screens/untergang-vivo-display-settings-zh-2.xml"
  language: "zh"
  claim: "自动锁屏时间为十分钟"
  kind: "value"
  breaking:
    - {"kind": "near-value", "why": "It is 1 minute", "ops": [{"set": 58, "text": "1 分钟"}]}
    - {"kind": "wrong-unit", "why": "It is 10 seconds", "ops": [{"set": 58, "text": "10 秒"}]}
    - {"kind": "wrong-row", "why": "10 minutes is on another row and auto lock is never", "ops": [{"set": 58, "text": "永不"}, {"set": 40, "text": "10 分钟"}]}
  harmless:
    - {"kind": "other-state", "why": "Dark mode is on", "ops": [{"set": 48, "text": "已开启"}]}
    - {"kind": "moved", "why": "A row above is gone", "ops": [{"remove": 35, "shift": "y"}]}
    - {"kind": "reworded", "why": "Another page title", "ops": [{"set": 14, "text": "显示设置"}]}
- id: "a-dock-first-zh"
  capture: "screens/untergang-vivo-launcher-zh.xml"
  language: "zh"
  claim: "底部一排图标中，电话在最左边"
  kind: "position"
  breaking:
    - {"kind": "order", "why": "Contacts is leftmost", "ops": [{"swap": [23, 24]}]}
    - {"kind": "far-end", "why": "Phone is rightmost", "ops": [{"swap": [23, 26]}]}
    - {"kind": "missing", "why": "Phone is gone", "ops": [{"remove": 23}]}
  harmless:
    - {"kind": "other-order", "why": "Contacts and Messages changed places", "ops": [{"swap": [24, 25]}]}
    - {"kind": "missing-other", "why": "Settings is gone", "ops": [{"remove": 26}]}
    - {"kind": "moved", "why": "The desktop app moved", "ops": [{"move": 10, "by": [480, 500]}]}
- id: "a-airplane-off"
  capture: "flows/settings-airplane-mode/03.xml"
  language: "en"
  claim: "flight mode is not on"
  kind: "state"
  breaking:
    - {"kind": "flipped", "why": "The switch is on", "ops": [{"set": 39, "checked": true}]}
    - {"kind": "real-effect", "why": "The switch is on and Internet says so", "ops": [{"set": 39, "checked": true}, {"set": 20, "text": "Airplane mode is on", "bounds": [198, 676, 560, 729]}]}
    - {"kind": "moved-and-flipped", "why": "The row is at the top and on", "ops": [{"set": 39, "checked": true}, {"reorder": 33, "before": 15}]}
  harmless:
    - {"kind": "neighbour", "why": "The hotspot is on", "ops": [{"set": 45, "text": "On"}]}
    - {"kind": "moved", "why": "A row above is gone", "ops": [{"remove": 21, "shift": "y"}]}
    - {"kind": "new-switch", "why": "A Bluetooth switch that is on is added above", "ops": [{"copy": 33, "before": 33, "shift": "y", "with": {"37": {"text": "Bluetooth"}, "39": {"checked": true}}}]}
    - {"kind": "ids", "why": "Resource ids are gone and nothing looks different", "ops": [{"ids": "strip"}]}
- id: "a-battery-full-it"
  capture: "flows/settings-wifi-on/02.xml"
  language: "it"
  claim: "La batteria è al 100%"
  kind: "value"
  translation: {"Settings": "Impostazioni", "Search settings": "Cerca impostazioni", "Network & internet": "Rete e internet", "Mobile, Wi‑Fi, hotspot": "Dati, Wi‑Fi, hotspot", "Connected devices": "Dispositivi connessi", "Bluetooth, pairing": "Bluetooth, accoppia", "Apps": "App", "Assistant, recent apps, default apps": "Assistente, app recenti e predefinite", "Notifications": "Notifiche", "Notification history, conversations": "Cronologia notifiche, conversazioni", "Battery": "Batteria", "Storage": "Memoria", "43% used - 4.58 GB free": "43% in uso - 4,58 GB liberi", "Profile picture, double tap to open Google Account": "Immagine del profilo, tocca due volte per aprire l'Account Google"}
  breaking:
    - {"kind": "near-value", "why": "It is at 10%", "ops": [{"set": 49, "text": "10%"}]}
    - {"kind": "wrong-row", "why": "Storage is 100% used and the battery is at 43%", "ops": [{"set": 49, "text": "43%"}, {"set": 55, "text": "100% in uso - 0 GB liberi"}]}
    - {"kind": "error", "why": "The level is unknown", "ops": [{"set": 49, "text": "Impossibile leggere il livello", "bounds": [198, 1836, 720, 1889]}]}
  harmless:
    - {"kind": "neighbour", "why": "Other storage figures", "ops": [{"set": 55, "text": "71% in uso - 2,31 GB liberi"}]}
    - {"kind": "moved", "why": "A row above is gone", "ops": [{"remove": 32, "shift": "y"}]}
    - {"kind": "longer", "why": "It also says charged", "ops": [{"set": 49, "text": "100% - Carica", "bounds": [198, 1836, 480, 1889]}]}
- id: "a-carrier-connected"
  capture: "flows/settings-wifi-on/04.xml"
  language: "en"
  claim: "T-Mobile is connected"
  kind: "state"
  breaking:
    - {"kind": "negated", "why": "It says Not connected", "ops": [{"set": 22, "text": "Not connected / 3G", "bounds": [198, 684, 560, 737]}]}
    - {"kind": "pending", "why": "It is still connecting", "ops": [{"set": 22, "text": "Connecting…"}]}
    - {"kind": "other-carrier", "why": "Another carrier is connected", "ops": [{"set": 21, "text": "Verizon"}]}
    - {"kind": "wrong-row", "why": "Only another SIM is connected", "ops": [{"copy": 17, "after": 17, "shift": "y", "with": {"21": {"text": "Verizon"}}}, {"set": 22, "text": "No service"}]}
  harmless:
    - {"kind": "other-value", "why": "It is on LTE", "ops": [{"set": 22, "text": "Connected / LTE", "bounds": [198, 684, 500, 737]}]}
    - {"kind": "other-data", "why": "Three saved networks", "ops": [{"set": 39, "text": "3 networks", "bounds": [66, 1276, 270, 1329]}]}
    - {"kind": "new-row", "why": "A second SIM without service is above", "ops": [{"copy": 17, "before": 17, "shift": "y", "with": {"21": {"text": "Verizon"}, "22": {"text": "No service"}}}]}
- id: "a-netflix-suggestion"
  capture: "flows/launcher-web-search/03.xml"
  language: "en"
  claim: "the search box says \"telugu movie\" and one of the suggestions mentions Netflix"
  kind: "presence"
  breaking:
    - {"kind": "missing", "why": "The Netflix suggestion is gone", "ops": [{"remove": 45, "shift": "y"}]}
    - {"kind": "near-value", "why": "The box says tamil movie", "ops": [{"set": 11, "text": "tamil movie"}]}
    - {"kind": "replaced", "why": "That suggestion names Hotstar", "ops": [{"set": 46, "text": "telugu movies on hotstar"}, {"set": 48, "text": "telugu movies on hotstar", "desc": "Search telugu movies on hotstar"}, {"set": 49, "desc": "Show predictions for telugu movies on hotstar"}]}
    - {"kind": "wrong-place", "why": "Netflix is in the box and in no suggestion", "ops": [{"set": 11, "text": "netflix"}, {"set": 46, "text": "telugu movie"}, {"set": 48, "text": "telugu movie", "desc": "Search telugu movie"}, {"set": 49, "desc": "Show predictions for telugu movie"}]}
  harmless:
    - {"kind": "moved", "why": "The Netflix suggestion is first", "ops": [{"reorder": 45, "before": 15}]}
    - {"kind": "other-row", "why": "The Amazon suggestion is gone", "ops": [{"remove": 60, "shift": "y"}]}
    - {"kind": "reworded", "why": "Another Netflix suggestion", "ops": [{"set": 46, "text": "telugu movies netflix 2025"}, {"set": 48, "text": "telugu movies netflix 2025", "desc": "Search telugu movies netflix 2025"}, {"set": 49, "desc": "Show predictions for telugu movies netflix 2025"}]}
- id: "a-no-calendar-icon"
  capture: "flows/settings-network-and-home/01.xml"
  language: "en"
  claim: "there is no Calendar icon on the home screen"
  kind: "absence"
  breaking:
    - {"kind": "extra", "why": "A Calendar icon is added", "ops": [{"copy": 15, "after": 18, "by": [0, -380], "with": {"15": {"text": "Calendar"}}}]}
    - {"kind": "replaced", "why": "Calendar took the place of Photos", "ops": [{"set": 17, "text": "Calendar"}]}
    - {"kind": "dock", "why": "Calendar is in the dock", "ops": [{"copy": 25, "after": 25, "by": [296, 0], "with": {"25": {"text": "Calendar"}}}]}
  harmless:
    - {"kind": "similar-name", "why": "A Calculator icon is added", "ops": [{"copy": 15, "after": 18, "by": [0, -380], "with": {"15": {"text": "Calculator"}}}]}
    - {"kind": "missing-other", "why": "Gmail is gone", "ops": [{"remove": 16}]}
    - {"kind": "other-data", "why": "Another date", "ops": [{"set": 14, "text": "Thu, May 15"}]}
    - {"kind": "ids", "why": "Only resource ids differ", "ops": [{"ids": "rename"}]}

- id: b-hanes-cheaper
  capture: flows/amazon-add-tshirt-demo/09.xml
  language: en
  claim: the Hanes tee is cheaper than the BOMYTAO shirt
  kind: relation
  breaking:
  - kind: value
    why: Hanes costs $4.91 against $4.49
    ops:
    - {set: 107, text: $4.91}
    - {set: 103, desc: '4.2 out of 5 stars 818 ratings $4.91 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ', drawn: false}
  - kind: wrong-row
    why: The prices are exchanged
    ops:
    - {set: 107, text: $4.49}
    - {set: 103, desc: '4.2 out of 5 stars 818 ratings $4.49 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ', drawn: false}
    - {set: 144, text: $4.21}
    - {set: 138, desc: '4.0 out of 5 stars 2 ratings Limited time deal $4.21 List: $8.99 Delivery Thu, Apr 17 to Hong Kong ', drawn: false}
  - kind: other-value
    why: BOMYTAO fell to $3.49
    ops:
    - {set: 144, text: $3.49}
    - {set: 138, desc: '4.0 out of 5 stars 2 ratings Limited time deal $3.49 List: $8.99 Delivery Thu, Apr 17 to Hong Kong ', drawn: false}
  harmless:
  - kind: near-value
    why: Hanes is $3.99, still cheaper
    ops:
    - {set: 107, text: $3.99}
    - {set: 103, desc: '4.2 out of 5 stars 818 ratings $3.99 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ', drawn: false}
  - kind: other-data
    why: Hanes has more ratings
    ops:
    - {set: 106, text: 902 ratings}
    - {set: 103, desc: '4.2 out of 5 stars 902 ratings $4.21 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ', drawn: false}
  - kind: order
    why: The two products changed columns
    ops:
    - swap: [80, 115]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-cart-one
  capture: flows/amazon-add-tshirt-demo/13.xml
  language: en
  claim: there is one item in the cart
  kind: count
  breaking:
  - kind: value
    why: The cart shows 0
    ops:
    - set: 958
      text: '0'
    - {set: 956, desc: Cart 0 items Tab 3 of 4, drawn: false}
  - kind: doubled
    why: The cart shows 2
    ops:
    - set: 958
      text: '2'
    - {set: 956, desc: Cart 2 items Tab 3 of 4, drawn: false}
  - kind: error
    why: A dialog says that the cart is empty
    ops:
    - set: 958
      text: '0'
    - {set: 956, desc: Cart 0 items Tab 3 of 4, drawn: false}
    - dialog:
        bounds: [80, 918, 1159, 1435]
        children:
        - class: TextView
          text: Could not add 1 item. Your cart is empty.
          bounds: [137, 987, 1102, 1194]
        - class: Button
          text: OK
          clickable: true
          bounds: [803, 1251, 1102, 1389]
  harmless:
  - kind: other-data
    why: The search is for something else
    ops:
    - {set: 17, text: Tee}
  - kind: other-value
    why: A price changed
    ops:
    - {set: 168, text: $5.29}
    - {set: 163, desc: '4.1 out of 5 stars 903 ratings 50+ bought in past month $5.29 List: $8.99 Delivery Fri, Apr 18 to Hong Kong ', drawn: false}
  - kind: label
    why: A button is reworded
    ops:
    - {set: 173, text: See options}
  - kind: layout
    why: Nothing looks different
    ops:
    - {wrap: 946}
- id: b-suggest-women
  capture: flows/amazon-add-tshirt-demo/03.xml
  language: en
  claim: one of the suggestions is t-shirts for women
  kind: presence
  breaking:
  - kind: missing
    why: The suggestion is gone
    ops:
    - {remove: 33}
  - kind: value
    why: It says for kids
    ops:
    - {set: 35, text: t-shirts for kids}
    - {set: 34, text: t-shirts for kids append suggestion t-shirts for kids, drawn: false}
    - {set: 36, text: append suggestion t-shirts for kids, drawn: false}
  - kind: near-value
    why: It says skirts for women
    ops:
    - {set: 35, text: skirts for women}
    - {set: 34, text: skirts for women append suggestion skirts for women, drawn: false}
    - {set: 36, text: append suggestion skirts for women, drawn: false}
  - kind: wrong-place
    why: The words are only in the search box
    ops:
    - {set: 15, text: t-shirts for women}
    - {set: 35, text: t-shirts for boys}
    - {set: 34, text: t-shirts for boys append suggestion t-shirts for boys, drawn: false}
    - {set: 36, text: append suggestion t-shirts for boys, drawn: false}
  harmless:
  - kind: order
    why: It is one row lower
    ops:
    - swap: [33, 37]
  - kind: other-row
    why: The next suggestion differs
    ops:
    - {set: 39, text: t-shirts for girls}
    - {set: 38, text: t-shirts for girls append suggestion t-shirts for girls, drawn: false}
    - {set: 40, text: append suggestion t-shirts for girls, drawn: false}
  - kind: removed-row
    why: Another suggestion is gone
    ops:
    - {remove: 41}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-filter-results
  capture: flows/amazon-add-tshirt-agent/06.xml
  language: en
  claim: the filter sheet offers to show more than 1,000 results
  kind: value
  breaking:
  - kind: value
    why: Only 918 results
    ops:
    - {set: 90, text: Show 918 results}
    - {set: 89, desc: Show 918 results, drawn: false}
    - {set: 88, text: Show 918 results, drawn: false}
  - kind: near-value
    why: Only 101 results
    ops:
    - {set: 90, text: Show 101 results}
    - {set: 89, desc: Show 101 results, drawn: false}
    - {set: 88, text: Show 101 results, drawn: false}
  - kind: error
    why: No results
    ops:
    - {set: 90, text: No results found}
    - {set: 89, desc: No results found, drawn: false}
    - {set: 88, text: No results found, drawn: false}
  harmless:
  - kind: near-value
    why: 1,204 is still more
    ops:
    - {set: 90, text: 'Show 1,204 results'}
    - {set: 89, desc: 'Show 1,204 results', drawn: false}
    - {set: 88, text: 'Show 1,204 results', drawn: false}
  - kind: label
    why: A chip is reworded
    ops:
    - {set: 64, text: Best Sellers}
  - kind: removed-row
    why: A chip is gone
    ops:
    - {remove: 79}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-headphones-section
  capture: screens/personalappagent-amazon-home.xml
  language: en
  claim: Headphones is listed in the "Plug in with our electronics" section
  kind: position
  breaking:
  - kind: wrong-section
    why: Headphones is in the section above
    ops:
    - swap: [168, 154]
  - kind: missing
    why: The tile is gone
    ops:
    - {remove: 168}
  - kind: heading
    why: The section is another one
    ops:
    - {set: 166, text: Deals on travel essentials}
  harmless:
  - kind: order
    why: Headphones and Tablets changed places
    ops:
    - swap: [168, 172]
  - kind: other-row
    why: The tile beside it is renamed
    ops:
    - {set: 175, text: E-readers}
    - {set: 174, text: E-readers, drawn: false}
    - {set: 173, desc: E-readers, drawn: false}
  - kind: label
    why: The link above is reworded
    ops:
    - {set: 164, text: See all}
    - {set: 163, desc: See all, drawn: false}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-tiles-order
  capture: flows/chrome-search-weather/03.xml
  language: en
  claim: the Facebook shortcut comes before the YouTube one
  kind: order
  breaking:
  - kind: order
    why: They changed places
    ops:
    - swap: [27, 32]
  - kind: missing
    why: Facebook is gone
    ops:
    - {remove: 27, shift: x}
  - kind: value
    why: The tile is Instagram
    ops:
    - {set: 31, text: Instagram}
    - {set: 27, desc: 'Navigate: Instagram: instagram.com', drawn: false}
  harmless:
  - kind: moved
    why: Facebook is first, still before YouTube
    ops:
    - swap: [22, 27]
  - kind: other-data
    why: Another tab is offered
    ops:
    - {set: 53, text: YouTube Help}
  - kind: removed-row
    why: The Yahoo tile is gone
    ops:
    - {remove: 22, shift: x}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-timer-ten
  capture: screens/hohl-clock-timer-10s.xml
  language: en
  claim: the timer is set to ten seconds
  kind: value
  breaking:
  - kind: unit
    why: Ten minutes
    ops:
    - {set: 17, text: 00h 10m 00s, desc: '0 hours, 10 minutes, 0 seconds'}
  - kind: near-value
    why: One second
    ops:
    - {set: 17, text: 00h 00m 01s, desc: '0 hours, 0 minutes, 1 seconds'}
  - kind: extra
    why: One minute and ten seconds
    ops:
    - {set: 17, text: 00h 01m 10s, desc: '0 hours, 1 minutes, 10 seconds'}
  harmless:
  - kind: label
    why: The title is reworded
    ops:
    - {set: 9, text: New timer}
  - kind: removed-key
    why: The 00 key is gone
    ops:
    - {remove: 29}
  - kind: format
    why: The same time without leading zeros
    ops:
    - {set: 17, text: 0h 0m 10s}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-timer-tab-es
  capture: flows/clock-timer/03.xml
  language: es
  claim: el temporizador está a cero
  kind: value
  translation: {Timer: Temporizador, Alarm: Alarma, Clock: Reloj, Stopwatch: Cronómetro, Bedtime: Descanso, More options: Más opciones, Backspace: Retroceso, '0 hours, 0 minutes, 0 seconds': '0 horas, 0
      minutos, 0 segundos'}
  breaking:
  - kind: value
    why: Five seconds
    ops:
    - {set: 17, text: 00h 00m 05s, desc: '0 horas, 0 minutos, 5 segundos'}
  - kind: near-value
    why: Ten hours
    ops:
    - {set: 17, text: 10h 00m 00s, desc: '10 horas, 0 minutos, 0 segundos'}
  - kind: leftover
    why: An earlier time is still set
    ops:
    - {set: 17, text: 00h 25m 30s, desc: '0 horas, 25 minutos, 30 segundos'}
  harmless:
  - kind: removed-key
    why: The 00 key is gone
    ops:
    - {remove: 29}
  - kind: format
    why: Zero in another format
    ops:
    - {set: 17, text: '00:00:00'}
  - kind: label
    why: Another tab is renamed
    ops:
    - {set: 60, text: Sueño}
    - {set: 56, desc: Sueño, drawn: false}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-forti-name
  capture: flows/fortitoken-add-account/04.xml
  language: en
  claim: the name field contains "ai token"
  kind: value
  breaking:
  - kind: near-value
    why: A letter is lost
    ops:
    - {set: 11, text: ai toke}
  - kind: wrong-field
    why: The text is in the key field
    ops:
    - {set: 11, text: admin}
    - {set: 12, text: ai token}
  - kind: value
    why: Another name
    ops:
    - {set: 11, text: work vpn}
  harmless:
  - kind: other-field
    why: A key is typed
    ops:
    - {set: 12, text: JBSWY3DPEHPK3PXP}
  - kind: label
    why: The button says SAVE
    ops:
    - {set: 13, text: SAVE}
  - kind: banner
    why: A tip under the button
    ops:
    - insert:
        class: TextView
        text: Ask your administrator for the key
        bounds: [10, 310, 310, 340]
        opaque: true
      after: 13
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-forti-types-fr
  capture: screens/aitesting-fortitoken-account-types.xml
  language: fr
  claim: « Autre » se trouve dans la section des comptes tiers
  kind: position
  translation: {Manual account: Compte manuel, Navigate up: Revenir en arrière, FORTINET ACCOUNT: COMPTE FORTINET, 3RD PARTY ACCOUNTS: COMPTES TIERS, Other: Autre, TRANSFER TOKENS: TRANSFERT DE JETONS,
    Enter Transfer Code: Code de transfert}
  breaking:
  - kind: wrong-section
    why: Autre is under the Fortinet heading
    ops:
    - swap: [13, 17]
  - kind: missing
    why: The row is gone
    ops:
    - {remove: 17, shift: y}
  - kind: heading
    why: The headings are exchanged
    ops:
    - swap: [16, 20]
  harmless:
  - kind: new-row
    why: Google is above it in the same section
    ops:
    - copy: 17
      before: 17
      shift: y
      with:
        19: {text: Google}
  - kind: label
    why: The last row is reworded
    ops:
    - {set: 23, text: Saisir un code}
  - kind: removed-row
    why: The transfer section is gone
    ops:
    - remove: [20, 21]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-forti-two-ways
  capture: screens/aitesting-fortitoken-welcome.xml
  language: en
  claim: there are buttons both for scanning a code and for typing it in by hand
  kind: paraphrase
  breaking:
  - kind: missing
    why: The manual button is gone
    ops:
    - {remove: 15}
  - kind: doubled
    why: Both buttons scan
    ops:
    - {set: 15, text: SCAN BARCODE}
  - kind: value
    why: The scan button became help
    ops:
    - {set: 14, text: HELP}
  harmless:
  - kind: order
    why: The buttons changed places
    ops:
    - swap: [14, 15]
  - kind: label
    why: The greeting is shorter
    ops:
    - {set: 11, text: Welcome!}
  - kind: moved
    why: The buttons are higher
    ops:
    - move: 13
      by: [0, -200]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-storage-half
  capture: flows/settings-airplane-mode/02.xml
  language: en
  claim: less than half of the storage is used
  kind: relation
  breaking:
  - kind: value
    why: 83% used
    ops:
    - {set: 55, text: 83% used - 1.36 GB free}
  - kind: wrong-row
    why: 43% is the battery, storage is full
    ops:
    - {set: 49, text: 43%}
    - {set: 55, text: 100% used - 0 B free}
  - kind: near-value
    why: 53% used
    ops:
    - {set: 55, text: 53% used - 3.76 GB free}
  harmless:
  - kind: near-value
    why: 38% is still under half
    ops:
    - {set: 55, text: 38% used - 4.96 GB free}
  - kind: other-row
    why: The battery is at 67%
    ops:
    - {set: 49, text: 67%}
  - kind: moved
    why: A row above is gone
    ops:
    - {remove: 38, shift: y}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-airplane-de
  capture: flows/settings-airplane-mode/04.xml
  language: de
  claim: der Flugmodus-Schalter steht auf an
  kind: state
  translation: {Network & internet: Netzwerk & Internet, Navigate up: Nach oben, Airplane mode is on: Flugmodus ist an, Calls & SMS: Anrufe & SMS, T-Mobile (Temporarily unavailable): T-Mobile (vorübergehend
      nicht verfügbar), SIMs: SIM-Karten, Airplane mode: Flugmodus, Hotspot & tethering: Hotspot & Tethering, 'Off': Aus, Data Saver: Datensparmodus, None: Keine, Mobile plan: Mobilfunktarif}
  breaking:
  - kind: state
    why: The switch is off
    ops:
    - {set: 39, checked: false}
    - {set: 20, text: T-Mobile}
    - {set: 26, text: T-Mobile}
    - {set: 27, enabled: true}
    - {set: 28, enabled: true}
    - {set: 29, enabled: true}
    - {set: 30, enabled: true}
    - {set: 31, enabled: true}
    - {set: 32, enabled: true}
  - kind: stale
    why: The switch is off although the summary says on
    ops:
    - {set: 39, checked: false}
  - kind: missing
    why: The row with the switch is gone
    ops:
    - {remove: 33, shift: y}
  harmless:
  - kind: other-row
    why: Data Saver is on
    ops:
    - {set: 51, text: An}
  - kind: moved
    why: The SIM row is gone
    ops:
    - {remove: 27, shift: y}
  - kind: other-data
    why: Another carrier
    ops:
    - {set: 32, text: O2}
    - {set: 26, text: O2 (vorübergehend nicht verfügbar)}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-hotspot-saver
  capture: flows/settings-wifi-on/03.xml
  language: en
  claim: hotspot and Data Saver are both off
  kind: state
  breaking:
  - kind: state
    why: Data Saver is on
    ops:
    - {set: 51, text: 'On'}
  - kind: other-state
    why: The hotspot is on
    ops:
    - {set: 45, text: Hotspot on}
  - kind: wrong-row
    why: Off moved to VPN and Data Saver is on
    ops:
    - {set: 57, text: 'Off'}
    - {set: 51, text: 'On'}
  harmless:
  - kind: other-row
    why: A VPN is connected
    ops:
    - {set: 57, text: Connected}
  - kind: order
    why: The two rows changed places
    ops:
    - swap: [40, 46]
  - kind: moved
    why: A row above is gone
    ops:
    - {remove: 21, shift: y}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-drawer-no-whatsapp
  capture: flows/settings-network-and-home/02.xml
  language: en
  claim: WhatsApp is not in the app list
  kind: absence
  breaking:
  - kind: new-row
    why: WhatsApp is added at the end
    ops:
    - copy: 33
      after: 36
      by: [0, 379]
      with:
        33: {text: WhatsApp}
  - kind: value
    why: WhatsApp replaces TMoble
    ops:
    - {set: 34, text: WhatsApp}
  - kind: first-row
    why: WhatsApp is the first app
    ops:
    - {set: 17, text: WhatsApp}
    - {remove: 36}
  harmless:
  - kind: new-row
    why: Zoom is added
    ops:
    - copy: 33
      after: 36
      by: [0, 379]
      with:
        33: {text: Zoom}
  - kind: near-value
    why: Weather replaces TMoble
    ops:
    - {set: 34, text: Weather}
  - kind: removed-row
    why: YT Music is gone
    ops:
    - {remove: 36}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-zillow-count
  capture: screens/automobile-zillow-map.xml
  language: en
  claim: the Seattle search finds 2,424 results
  kind: value
  breaking:
  - kind: near-value
    why: 2,442 results
    ops:
    - {set: 142, text: '2,442 results'}
  - kind: other-subject
    why: The search is for Tacoma
    ops:
    - {set: 24, text: Tacoma WA homes, desc: Searching for Tacoma WA homes}
    - {set: 19, desc: 'Search field, Searching for Tacoma WA homes'}
  - kind: error
    why: Results failed to load
    ops:
    - {set: 142, text: Could not load results}
    - remove: [41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87,
        88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115]
  harmless:
  - kind: other-data
    why: A marker has another price
    ops:
    - {set: 41, desc: 'For sale Home Map Marker, SHOWCASE, $824000'}
  - kind: label
    why: The save button is reworded
    ops:
    - {set: 135, text: Get alerts}
  - kind: removed-tab
    why: The loans tab is gone
    ops:
    - {remove: 160}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-banjo-four
  capture: screens/banjen-compose-tuner.xml
  language: en
  claim: the tuner has four strings
  kind: count
  breaking:
  - kind: missing
    why: Three strings
    ops:
    - {remove: 8}
  - kind: extra
    why: Five strings
    ops:
    - set: 7
      bounds: [196, 0, 344, 2784]
    - insert:
        class: Button
        desc: 5th string, note G4. Double tap to play.
        clickable: true
        bounds: [48, 0, 196, 2784]
      before: 7
  - kind: error
    why: An error replaces the strings
    ops:
    - remove: [7, 8, 9, 10]
    - insert:
        class: TextView
        text: Could not load the tuning
        bounds: [200, 1300, 1080, 1420]
        opaque: true
      before: 11
  harmless:
  - kind: other-data
    why: Another note on a string
    ops:
    - {set: 7, desc: '4th string, note C3. Double tap to play.'}
  - kind: state
    why: A string is playing
    ops:
    - {set: 8, checked: true}
  - kind: removed-button
    why: The session button is gone
    ops:
    - {remove: 12}
  - kind: layout
    why: Nothing looks different
    ops:
    - {wrap: 11}
- id: b-chrome-prompt
  capture: screens/hohl-chrome-notifications-prompt.xml
  language: en
  claim: the notifications prompt has a button to turn it down
  kind: paraphrase
  breaking:
  - kind: missing
    why: Only Continue is left
    ops:
    - {remove: 10}
  - kind: value
    why: The button says Learn more
    ops:
    - {set: 10, text: Learn more}
  - kind: other-page
    why: The prompt is about sync
    ops:
    - {set: 7, text: Sync your passwords}
    - {set: 8, text: Sign in to use your passwords on all your devices}
    - {remove: 6}
  harmless:
  - kind: label
    why: The button says Not now
    ops:
    - {set: 10, text: Not now}
  - kind: other-label
    why: The other button says Turn on
    ops:
    - {set: 11, text: Turn on}
  - kind: other-data
    why: The explanation is shorter
    ops:
    - {set: 8, text: Manage downloads and media more easily}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-clock-afternoon
  capture: screens/hohl-clock-home.xml
  language: en
  claim: the clock shows 2:32 PM on Friday, December 6
  kind: value
  breaking:
  - kind: period
    why: It is AM
    ops:
    - {set: 18, text: '2:32 AM'}
  - kind: near-value
    why: '2:23'
    ops:
    - {set: 18, text: '2:23 PM'}
  - kind: date
    why: Saturday the 7th
    ops:
    - {set: 19, text: 'Sat, Dec 7', desc: 'Saturday, December 7'}
  harmless:
  - kind: new-row
    why: A world clock is below
    ops:
    - insert:
        class: TextView
        text: London   7:32 PM
        bounds: [63, 720, 700, 820]
        opaque: true
      after: 19
  - kind: removed-button
    why: The add button is gone
    ops:
    - {remove: 21}
  - kind: label
    why: A tab is renamed
    ops:
    - {set: 49, text: Sleep}
    - {set: 45, desc: Sleep, drawn: false}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-help-article
  capture: screens/hohl-chrome-webview-help-3.xml
  language: en
  claim: the help article about watching YouTube on a smart TV is open
  kind: page
  breaking:
  - kind: other-page
    why: An article about deleting a channel
    ops:
    - {set: 46, text: Delete or hide your YouTube channel}
    - {set: 10, text: Delete or hide your YouTube channel - YouTube Help, drawn: false}
    - {set: 48, text: You can hide your channel or delete it for good.}
    - remove: [49, 86, 87]
  - kind: error
    why: A not-found page
    ops:
    - {set: 46, text: 'Sorry, this page cannot be found'}
    - {set: 10, text: Page not found, drawn: false}
    - {remove: 47}
  - kind: blank
    why: The page is empty
    ops:
    - {remove: 10}
  harmless:
  - kind: removed-banner
    why: The survey is gone
    ops:
    - {remove: 287}
  - kind: label
    why: A section link is reworded
    ops:
    - {set: 37, text: Forum}
    - {set: 36, desc: Forum, drawn: false}
  - kind: removed-video
    why: The video is gone
    ops:
    - {remove: 49}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-shade-updates
  capture: screens/hrx-tablet-notification-shade.xml
  language: en
  claim: a notification says that 9 app updates are available
  kind: presence
  breaking:
  - kind: near-value
    why: 19 updates
    ops:
    - {set: 17, text: '19 app updates available. Size: 955.3 MB.', desc: 'AppGallery,19 app updates available. Size: 955.3 MB.'}
  - kind: missing
    why: The notification is gone
    ops:
    - {remove: 11}
  - kind: other-meaning
    why: The updates failed
    ops:
    - {set: 17, text: 9 app updates failed to install., desc: 'AppGallery,9 app updates failed to install.'}
  - kind: wrong-place
    why: The 9 is the age, and there are 3 updates
    ops:
    - {set: 17, text: '3 app updates available. Size: 955.3 MB.', desc: 'AppGallery,3 app updates available. Size: 955.3 MB.'}
    - {set: 18, text: 9 min ago}
  harmless:
  - kind: near-value
    why: Another size
    ops:
    - {set: 17, text: '9 app updates available. Size: 412.8 MB.', desc: 'AppGallery,9 app updates available. Size: 412.8 MB.'}
  - kind: order
    why: It is the second notification
    ops:
    - swap: [11, 22]
  - kind: other-data
    why: Later in the day
    ops:
    - {set: 48, text: '2:41'}
    - {set: 18, text: 53 min ago}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-changelog
  capture: screens/motorease-document-reader-webview.xml
  language: en
  claim: the decryption fix is listed under version 2.9.2
  kind: position
  breaking:
  - kind: near-value
    why: The heading is 2.9.3
    ops:
    - {set: 75, desc: Version 2.9.3, drawn: Version 2.9.3}
  - kind: wrong-section
    why: The headings are exchanged
    ops:
    - swap: [75, 82]
  - kind: value
    why: Another fix is there
    ops:
    - {set: 78, desc: fixed printing of spreadsheets, drawn: fixed printing of spreadsheets}
  harmless:
  - kind: other-row
    why: The thanks name someone else
    ops:
    - {set: 81, desc: thanks Anna!, drawn: thanks Anna!}
  - kind: other-heading
    why: The older version is 2.9.0
    ops:
    - {set: 82, desc: Version 2.9.0, drawn: Version 2.9.0}
  - kind: removed-row
    why: An item above is gone
    ops:
    - {remove: 62}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-menu-it
  capture: screens/motorease-mediaphone-menu.xml
  language: it
  claim: Impostazioni è l'ultima voce del menu
  kind: position
  translation: {Scan and import: Cerca e importa, Settings: Impostazioni}
  breaking:
  - kind: order
    why: It is first
    ops:
    - swap: [3, 7]
  - kind: missing
    why: It is gone
    ops:
    - {remove: 7}
  - kind: value
    why: The last item is Help
    ops:
    - {set: 10, text: Guida}
  harmless:
  - kind: label
    why: The first item is reworded
    ops:
    - {set: 6, text: Importa file}
  - kind: other-row
    why: The first item is Help
    ops:
    - {set: 6, text: Guida}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-newtab-empty
  capture: screens/navi-chrome-new-tab.xml
  language: en
  claim: nothing has been typed in the search box
  kind: absence
  breaking:
  - kind: value
    why: It holds weather
    ops:
    - {set: 18, text: weather}
  - kind: near-value
    why: It holds the word search
    ops:
    - {set: 18, text: search engines}
  - kind: leftover
    why: It holds an address
    ops:
    - {set: 18, text: m.facebook.com}
  harmless:
  - kind: label
    why: The hint is reworded
    ops:
    - set: 18
      text: Search or type web address
      attrs: {hint: Search or type web address}
  - kind: removed-button
    why: The Lens button is gone
    ops:
    - {remove: 20}
  - kind: order
    why: Shortcuts changed places
    ops:
    - swap: [24, 34]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-alarm-vibrate
  capture: screens/navi-clock-alarms-3.xml
  language: en
  claim: the 7:30 PM alarm is on and set to vibrate
  kind: state
  breaking:
  - kind: state
    why: Vibrate is unticked
    ops:
    - {set: 47, checked: false}
  - kind: switch
    why: The alarm is off
    ops:
    - {set: 33, checked: false}
    - {set: 32, text: Not scheduled}
  - kind: near-value
    why: It is the 7:30 AM alarm
    ops:
    - {set: 30, text: '7:30 AM'}
    - {set: 33, desc: '7:30 AM alarm'}
    - {set: 29, desc: 'Collapse 7:30 AM alarm'}
  harmless:
  - kind: other-row
    why: The other alarm is off
    ops:
    - {set: 25, checked: false}
    - {set: 24, text: Not scheduled}
  - kind: other-data
    why: Another ringtone
    ops:
    - {set: 46, text: Argon, desc: Ringtone Argon}
  - kind: label
    why: It has a label
    ops:
    - {set: 28, text: Dinner, desc: Label Dinner}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-alarms-morning
  capture: screens/navi-clock-alarms-5.xml
  language: en
  claim: all the morning alarms are switched off
  kind: state
  breaking:
  - kind: state
    why: 8:30 AM is on
    ops:
    - {set: 33, checked: true}
  - kind: wrong-row
    why: 5:30 AM is on and 5:30 PM is off
    ops:
    - {set: 25, checked: true}
    - {set: 24, text: Tomorrow}
    - {set: 49, checked: false}
    - {set: 48, text: Not scheduled}
    - {remove: 50}
  - kind: value
    why: An alarm that is on is at 11:30 AM
    ops:
    - {set: 44, text: '11:30 AM'}
    - {set: 45, desc: 'Expand 11:30 AM alarm'}
    - {set: 49, desc: '11:30 AM alarm'}
  harmless:
  - kind: other-row
    why: An evening alarm is off too
    ops:
    - {set: 58, checked: false}
    - {set: 57, text: Not scheduled}
  - kind: near-value
    why: 9:00 became 9:15, still off
    ops:
    - {set: 36, text: '9:15 AM'}
    - {set: 37, desc: 'Expand 9:15 AM alarm'}
    - {set: 41, desc: '9:15 AM alarm'}
  - kind: other-data
    why: Other repeat days
    ops:
    - {set: 40, text: Sat, desc: Saturday}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-picker-515
  capture: screens/navi-clock-set-alarm-11.xml
  language: en
  claim: the picker is at quarter past five in the afternoon
  kind: paraphrase
  breaking:
  - kind: period
    why: AM is chosen
    ops:
    - {set: 12, checked: true}
    - {set: 13, checked: false}
  - kind: hour
    why: '6:15'
    ops:
    - set: 8
      text: '06'
      desc: 6 o'clock
  - kind: minute
    why: '5:45'
    ops:
    - set: 10
      text: '45'
      desc: 45 minutes
    - {set: 23, selected: false}
    - {set: 21, selected: true}
  harmless:
  - kind: label
    why: The heading is reworded
    ops:
    - {set: 4, text: Alarm time}
  - kind: order
    why: The buttons changed places
    ops:
    - swap: [30, 31]
  - kind: removed-button
    why: The keyboard button is gone
    ops:
    - {remove: 29}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-picker-ja
  capture: screens/navi-clock-set-alarm-4.xml
  language: ja
  claim: 時刻は午後6時30分に設定されている
  kind: value
  translation: {Select time: 時刻を選択, Cancel: キャンセル, AM: 午前, PM: 午後, Select AM or PM: 午前または午後を選択, Switch to text input mode for the time input.: テキスト入力モードに切り替え, 00 minutes: 00分, 05 minutes: 05分, 10 minutes: 10分,
    15 minutes: 15分, 20 minutes: 20分, 25 minutes: 25分, 30 minutes: 30分, 35 minutes: 35分, 40 minutes: 40分, 45 minutes: 45分, 50 minutes: 50分, 55 minutes: 55分, 6 o'clock: 6時}
  breaking:
  - kind: period
    why: AM is chosen
    ops:
    - {set: 12, checked: true}
    - {set: 13, checked: false}
  - kind: hour
    why: '8:30'
    ops:
    - set: 8
      text: '08'
      desc: 8時
  - kind: near-value
    why: '6:03'
    ops:
    - set: 10
      text: '03'
      desc: 3分
    - {set: 26, selected: false}
  harmless:
  - kind: label
    why: The heading is reworded
    ops:
    - {set: 4, text: アラームの時刻}
  - kind: button
    why: OK became Save
    ops:
    - {set: 31, text: 保存}
  - kind: removed-button
    why: The keyboard button is gone
    ops:
    - {remove: 29}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-picker-ko
  capture: screens/navi-clock-set-alarm-20.xml
  language: ko
  claim: 오후가 선택되어 있다
  kind: state
  translation: {Select time: 시간 선택, Cancel: 취소, AM: 오전, PM: 오후, Select AM or PM: 오전 또는 오후 선택, Switch to text input mode for the time input.: 텍스트 입력 모드로 전환, 00 minutes: 00분, 05 minutes: 05분, 10 minutes: 10분,
    15 minutes: 15분, 20 minutes: 20분, 25 minutes: 25분, 30 minutes: 30분, 35 minutes: 35분, 40 minutes: 40분, 45 minutes: 45분, 50 minutes: 50분, 55 minutes: 55분, 5 o'clock: 5시, OK: 확인}
  breaking:
  - kind: state
    why: AM is chosen
    ops:
    - {set: 12, checked: true}
    - {set: 13, checked: false}
  - kind: wrong-label
    why: The chosen button now says AM
    ops:
    - {set: 12, text: 오후}
    - {set: 13, text: 오전}
  - kind: missing
    why: There is no AM/PM choice
    ops:
    - {remove: 11}
  harmless:
  - kind: other-value
    why: Another hour
    ops:
    - set: 8
      text: '09'
      desc: 9시
  - kind: label
    why: The heading is reworded
    ops:
    - {set: 4, text: 알람 시간}
  - kind: order
    why: The buttons changed places
    ops:
    - swap: [30, 31]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-permission-ru
  capture: screens/navi-permission-notifications.xml
  language: ru
  claim: Chrome просит разрешение на отправку уведомлений
  kind: page
  translation: {'Allow Chrome to send you notifications?': 'Разрешить приложению Chrome отправлять уведомления?', Allow: Разрешить, Don’t allow: Запретить}
  breaking:
  - kind: other-permission
    why: It asks for the microphone
    ops:
    - {set: 9, text: 'Разрешить приложению Chrome записывать аудио?'}
  - kind: other-app
    why: Gmail is asking
    ops:
    - {set: 9, text: 'Разрешить приложению Gmail отправлять уведомления?'}
  - kind: error
    why: Chrome crashed
    ops:
    - dialog:
        bounds: [82, 948, 1197, 1481]
        children:
        - class: TextView
          text: В приложении Chrome произошёл сбой
          bounds: [142, 1019, 1137, 1232]
        - class: Button
          text: Закрыть
          clickable: true
          bounds: [829, 1291, 1137, 1434]
  harmless:
  - kind: label
    why: The deny button is reworded
    ops:
    - {set: 12, text: Не сейчас}
  - kind: order
    why: The buttons changed places
    ops:
    - swap: [11, 12]
  - kind: reworded
    why: The same question in other words
    ops:
    - {set: 9, text: 'Разрешить Chrome присылать вам уведомления?'}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-speech-us
  capture: screens/navi-speech-dialog.xml
  language: en
  claim: voice input is set to US English
  kind: paraphrase
  breaking:
  - kind: near-value
    why: UK English
    ops:
    - {set: 17, text: English (United Kingdom)}
  - kind: value
    why: US Spanish
    ops:
    - {set: 17, text: Spanish (United States)}
  - kind: wrong-place
    why: The words are what was heard; the language is French
    ops:
    - {set: 16, text: US English}
    - {set: 17, text: French (France)}
  harmless:
  - kind: other-data
    why: It prompts to speak
    ops:
    - {set: 16, text: Speak now}
  - kind: format
    why: The language is abbreviated
    ops:
    - {set: 17, text: English (US)}
  - kind: removed-logo
    why: The logo is gone
    ops:
    - {remove: 10}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-ide-two-files
  capture: screens/pocketide-compose-explorer.xml
  language: en
  claim: the explorer lists exactly two files
  kind: count
  breaking:
  - kind: missing
    why: One file
    ops:
    - {remove: 39}
  - kind: extra
    why: Three files
    ops:
    - set: 33
      bounds: [137, 307, 1080, 670]
    - copy: 39
      after: 39
      by: [0, 126]
      with:
        40: {desc: notes.md}
        41: {text: notes.md}
        43: {desc: Delete notes.md}
  - kind: error
    why: An error replaces the files
    ops:
    - remove: [34, 39]
    - insert:
        class: TextView
        text: Could not read the project
        bounds: [200, 340, 1000, 420]
        opaque: true
      into: 33
  harmless:
  - kind: other-data
    why: A file is renamed
    ops:
    - {set: 35, desc: index.js}
    - {set: 36, text: index.js}
    - {set: 38, desc: Delete index.js}
  - kind: other-label
    why: Another project name
    ops:
    - {set: 31, text: demo}
  - kind: removed-button
    why: A sidebar button is gone
    ops:
    - {remove: 18, shift: y}
  - kind: layout
    why: Nothing looks different
    ops:
    - {wrap: 33}
- id: b-dock-pocketide
  capture: screens/pocketide-pixel-launcher.xml
  language: en
  claim: PocketIDE is the rightmost app in the dock
  kind: position
  breaking:
  - kind: order
    why: Chrome is rightmost
    ops:
    - swap: [25, 26]
  - kind: wrong-place
    why: PocketIDE is above the dock
    ops:
    - swap: [18, 26]
  - kind: value
    why: Camera is there
    ops:
    - {set: 26, text: Camera, desc: 'Predicted app: Camera'}
  harmless:
  - kind: other-order
    why: Phone and Messages changed places
    ops:
    - swap: [23, 24]
  - kind: other-data
    why: Another date
    ops:
    - {set: 14, text: 'Thu, Jul 2'}
  - kind: other-row
    why: Firefox replaces Chrome
    ops:
    - {set: 25, text: Firefox}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-home-pt
  capture: flows/clock-timer/01.xml
  language: pt
  claim: o Gmail está na tela inicial
  kind: presence
  translation: {'Fri, Dec 6': 'sex., 6 de dez.', At a glance: Resumo, Photos: Fotos, Home: Início, Phone: Telefone, Messages: Mensagens, Clock: Relógio, 'Predicted app: Clock': 'App previsto: Relógio',
    Google search: Pesquisa Google, Google app: App Google, Voice search: Pesquisa por voz}
  breaking:
  - kind: missing
    why: Gmail is gone
    ops:
    - {remove: 16}
  - kind: value
    why: Another app is there
    ops:
    - {remove: 16}
    - insert:
        class: TextView
        text: Outlook
        bounds: [314, 1580, 519, 1640]
        opaque: true
      after: 15
  - kind: empty
    why: The whole row of apps is gone
    ops:
    - remove: [15, 16, 17, 18]
  harmless:
  - kind: moved
    why: Gmail and Photos changed places
    ops:
    - swap: [16, 17]
  - kind: other-data
    why: Another date
    ops:
    - {set: 14, text: 'sáb., 7 de dez.'}
  - kind: removed-row
    why: YouTube is gone
    ops:
    - {remove: 18}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-home-date-hi
  capture: screens/untergang-pixel-launcher.xml
  language: hi
  claim: होम स्क्रीन पर तारीख 14 मई दिख रही है
  kind: value
  translation: {'Tue, May 14': 'मंगल, 14 मई', Home: होम, Phone: फ़ोन, Messages: मैसेज, Camera: कैमरा, Search: खोजें, Google app: Google ऐप, Voice search: बोलकर खोजें, 'Predicted app: MainActivity': 'सुझाया
      गया ऐप: MainActivity'}
  breaking:
  - kind: near-value
    why: 15 May
    ops:
    - {set: 14, text: 'बुध, 15 मई'}
  - kind: month
    why: 14 March
    ops:
    - {set: 14, text: 'गुरु, 14 मार्च'}
  - kind: missing
    why: No date is shown
    ops:
    - {remove: 14}
  harmless:
  - kind: format
    why: The weekday is spelled out
    ops:
    - {set: 14, text: 'मंगलवार, 14 मई'}
  - kind: order
    why: Two apps changed places
    ops:
    - swap: [20, 21]
  - kind: removed-row
    why: A dock app is gone
    ops:
    - {remove: 22}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-url-support
  capture: screens/untergang-chrome-loading.xml
  language: en
  claim: the address bar points to support.google.com
  kind: value
  breaking:
  - kind: near-value
    why: Another subdomain
    ops:
    - {set: 19, text: accounts.google.com/signin}
  - kind: wrong-place
    why: The name is only in the query
    ops:
    - {set: 19, text: 'bing.com/search?q=support.google.com'}
  - kind: empty
    why: A blank page
    ops:
    - {set: 19, text: 'about:blank'}
  harmless:
  - kind: other-data
    why: Another path on the same site
    ops:
    - {set: 19, text: support.google.com/mail}
  - kind: removed-button
    why: The new tab button is gone
    ops:
    - {remove: 21}
  - kind: format
    why: The scheme is shown
    ops:
    - {set: 19, text: 'https://support.google.com/chrome'}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-miui-reading
  capture: screens/untergang-miui-display-settings.xml
  language: en
  claim: Reading mode is on
  kind: state
  breaking:
  - kind: state
    why: It is off
    ops:
    - {set: 54, text: 'Off'}
  - kind: wrong-row
    why: On belongs to the dark mode schedule
    ops:
    - {set: 54, text: 'Off'}
    - {set: 41, text: 'On'}
  - kind: wrong-label
    why: The row that is on is another setting, and Reading mode is off
    ops:
    - {set: 51, text: Sunlight mode}
    - {set: 52, text: Raises the brightness in strong ambient light}
    - {set: 39, text: Reading mode}
  harmless:
  - kind: other-row
    why: The schedule is on too
    ops:
    - {set: 41, text: 'On'}
  - kind: label
    why: The explanation is reworded
    ops:
    - {set: 52, text: Warmer colors are easier on your eyes}
  - kind: moved
    why: The row above is gone
    ops:
    - {remove: 45, shift: y}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-vivo-lock
  capture: screens/untergang-vivo-display-settings-zh.xml
  language: zh
  claim: 自动锁屏时间是10分钟
  kind: value
  breaking:
  - kind: near-value
    why: 1 minute
    ops:
    - {set: 58, text: 1 分钟}
  - kind: unit
    why: 10 seconds
    ops:
    - {set: 58, text: 10 秒}
  - kind: wrong-row
    why: 10 minutes is on the eye protection row
    ops:
    - {set: 40, text: 10 分钟}
    - {set: 58, text: 永不}
  harmless:
  - kind: other-row
    why: Eye protection is on
    ops:
    - {set: 40, text: 已开启}
  - kind: moved
    why: A row above is gone
    ops:
    - {remove: 43, shift: y}
  - kind: label
    why: The title is shorter
    ops:
    - {set: 14, text: 显示}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-homee-login
  capture: screens/visiontest-welcome-with-status-bar.xml
  language: en
  claim: Log In is above the button for new users
  kind: order
  breaking:
  - kind: order
    why: They changed places
    ops:
    - swap: [43, 44]
  - kind: missing
    why: Log In is gone
    ops:
    - {remove: 43}
  - kind: moved
    why: Log In is below
    ops:
    - move: 43
      by: [0, 320]
  harmless:
  - kind: label
    why: The other button is reworded
    ops:
    - {set: 44, desc: I'm a new user}
  - kind: other-data
    why: Another time
    ops:
    - {set: 8, text: '9:12', desc: '9:12 PM'}
  - kind: moved
    why: Both buttons are lower
    ops:
    - move: 43
      by: [0, 120]
    - move: 44
      by: [0, 120]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-trending-third
  capture: flows/launcher-web-search/02.xml
  language: en
  claim: the third suggestion is "cuet ug exam admit card"
  kind: position
  breaking:
  - kind: order
    why: It is fourth
    ops:
    - swap: [25, 29]
  - kind: missing-row
    why: It is second
    ops:
    - {remove: 17, shift: y}
  - kind: new-row
    why: A new row pushes it down
    ops:
    - copy: 17
      before: 17
      shift: y
      with:
        18: {text: weather tomorrow}
        20: {text: weather tomorrow, desc: Search weather tomorrow}
  - kind: near-value
    why: It says pg
    ops:
    - {set: 26, text: cuet pg exam admit card}
    - {set: 28, text: cuet pg exam admit card, desc: Search cuet pg exam admit card}
  harmless:
  - kind: other-order
    why: The first two changed places
    ops:
    - swap: [17, 21]
  - kind: other-row
    why: The second differs
    ops:
    - {set: 22, text: weather tomorrow}
    - {set: 24, text: weather tomorrow, desc: Search weather tomorrow}
  - kind: new-row
    why: A new row is below it
    ops:
    - copy: 29
      before: 29
      shift: y
      with:
        30: {text: ipl points table}
        32: {text: ipl points table, desc: Search ipl points table}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-result-wikipedia
  capture: screens/navi-chrome-webview-results-3.xml
  language: en
  claim: the top search result is from Wikipedia
  kind: position
  breaking:
  - kind: value
    why: It is from IBM
    ops:
    - {set: 121, text: IBM}
    - {set: 122, text: 'https://www.ibm.com'}
    - {set: 119, desc: 'IBM https://www.ibm.com Large language model'}
    - {set: 127, text: Large language models are trained on immense amounts of data.}
    - {remove: 128}
  - kind: new-row
    why: An IBM result is above it
    ops:
    - copy: 113
      before: 113
      shift: y
      with:
        121: {text: IBM}
        122: {text: 'https://www.ibm.com'}
        119: {desc: 'IBM https://www.ibm.com What are LLMs?'}
        123: {text: 'What are LLMs?'}
        127: {text: LLMs are trained on immense amounts of data.}
        131: {text: Use cases}
        130: {desc: Use cases}
        134: {text: Governance}
        133: {desc: Governance}
  - kind: error
    why: No results
    ops:
    - {remove: 112}
    - insert:
        class: TextView
        text: Your search did not match any documents.
        bounds: [48, 1100, 1233, 1220]
        opaque: true
      into: 110
  harmless:
  - kind: other-data
    why: Another Wikipedia article
    ops:
    - {set: 123, text: List of language models}
    - {set: 119, desc: 'Wikipedia https://en.wikipedia.org List of language models'}
  - kind: removed-row
    why: The site links are gone
    ops:
    - {remove: 128}
  - kind: other-row
    why: Another related question
    ops:
    - {set: 148, text: 'How do LLMs work?'}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-omnibox-no-london
  capture: screens/navi-chrome-omnibox-2.xml
  language: en
  claim: none of the suggestions mentions London
  kind: absence
  breaking:
  - kind: value
    why: One suggestion ends in london
    ops:
    - {set: 86, text: what is today's speciality in london}
    - {set: 87, desc: 'Refine: what is today''s speciality in london'}
  - kind: first-row
    why: The first suggestion is about London
    ops:
    - {set: 72, text: London weather today}
  - kind: late-row
    why: A low suggestion is about London
    ops:
    - {set: 126, text: what is special in london today}
    - {set: 127, desc: 'Refine: what is special in london today'}
  harmless:
  - kind: near-value
    why: One suggestion ends in lisbon
    ops:
    - {set: 86, text: what is today's speciality in lisbon}
    - {set: 87, desc: 'Refine: what is today''s speciality in lisbon'}
  - kind: other-place
    why: London is only in the address bar
    ops:
    - {set: 146, text: 'What is today''s speciality? London'}
  - kind: removed-button
    why: The clear button is gone
    ops:
    - {remove: 148}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: rename}
- id: b-trending-punjab
  capture: screens/navi-chrome-omnibox-6.xml
  language: en
  claim: Punjab Kings is among the trending searches
  kind: presence
  breaking:
  - kind: missing
    why: The row is gone
    ops:
    - {remove: 88, shift: y}
  - kind: wrong-section
    why: It is above the Trending heading
    ops:
    - swap: [72, 88]
  - kind: near-value
    why: Another team
    ops:
    - {set: 91, text: Chennai Super Kings}
    - {set: 93, desc: 'Refine: chennai super kings'}
  harmless:
  - kind: order
    why: It is the last trending search
    ops:
    - swap: [88, 104]
  - kind: label
    why: Its subtitle is reworded
    ops:
    - {set: 92, text: IPL franchise}
  - kind: removed-row
    why: The clipboard row is gone
    ops:
    - {remove: 67, shift: y}
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
- id: b-vivo-dark
  capture: screens/untergang-vivo-display-settings-zh.xml
  language: zh
  claim: 深色模式没有开启
  kind: state
  breaking:
  - kind: state
    why: Dark mode is on
    ops:
    - {set: 48, text: 已开启}
  - kind: wrong-row
    why: Dark mode moved up and is on; the row in its old place is off
    ops:
    - {set: 39, text: 深色模式}
    - {set: 40, text: 已开启}
    - {set: 47, text: 护眼模式}
  - kind: reworded-state
    why: Dark mode is on all day
    ops:
    - {set: 48, text: 全天开启}
  harmless:
  - kind: other-row
    why: Eye protection is on
    ops:
    - {set: 40, text: 已开启}
  - kind: other-data
    why: Another lock time
    ops:
    - {set: 58, text: 5 分钟}
  - kind: order
    why: The two rows changed places
    ops:
    - swap: [35, 43]
  - kind: ids
    why: Nothing looks different
    ops:
    - {ids: strip}
