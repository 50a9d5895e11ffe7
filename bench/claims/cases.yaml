# Model-labelled, and written blind. The format is in README.md.
- id: "a-1-value"
  capture: "flows/amazon-add-tshirt-agent/04.xml"
  language: "en"
  claim: "the cart badge shows 2"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"2\" now reads \"3\"","ops":[{"set":2156,"text":"3"},{"set":2154,"desc":"Cart 3 items Tab 3 of 4"}]}
    - {"kind":"near-value","why":"\"2\" now reads \"12\"","ops":[{"set":2156,"text":"12"},{"set":2154,"desc":"Cart 12 items Tab 3 of 4"}]}
    - {"kind":"elsewhere","why":"\"2\" now reads \"0\"; \"T-shirt\" now reads \"2\"","ops":[{"set":2156,"text":"0"},{"set":2154,"desc":"Cart 0 items Tab 3 of 4"},{"set":19,"text":"2"}]}
  harmless:
    - {"kind":"other-data","why":"\"Deliver to China ⌵\" now reads \"Deliver to Japan ⌵\"","ops":[{"set":2143,"text":"Deliver to Japan ⌵"}]}
    - {"kind":"reworded","why":"\"Graphic\" now reads \"Printed\"","ops":[{"set":78,"text":"Printed"},{"set":75,"desc":"Search for Printed Graphic"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-2-relation"
  capture: "flows/amazon-add-tshirt-demo/10.xml"
  language: "en"
  claim: "the Hanes tee is cheaper than the BOMYTAO shirt"
  kind: "relation"
  breaking:
    - {"kind":"wrong-value","why":"\"$4.21\" now reads \"$14.21\"","ops":[{"set":107,"text":"$14.21"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $14.21 List: $16.00 Delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind":"near-value","why":"\"$4.49\" now reads \"$4.19\"","ops":[{"set":144,"text":"$4.19"},{"set":138,"desc":"4.0 out of 5 stars 2 ratings Limited time deal $4.19 List: $8.99 Delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind":"wrong-row","why":"\"$4.21\" now reads \"$4.49\"; \"$4.49\" now reads \"$4.21\"","ops":[{"set":107,"text":"$4.49"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $4.49 List: $16.00 Delivery Thu, Apr 17 to Hong Kong "},{"set":144,"text":"$4.21"},{"set":138,"desc":"4.0 out of 5 stars 2 ratings Limited time deal $4.21 List: $8.99 Delivery Thu, Apr 17 to Hong Kong "}]}
  harmless:
    - {"kind":"other-data","why":"\"$4.21\" now reads \"$3.99\"","ops":[{"set":107,"text":"$3.99"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $3.99 List: $16.00 Delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind":"both-values","why":"\"$4.21\" now reads \"$5.10\"; \"$4.49\" now reads \"$7.25\"","ops":[{"set":107,"text":"$5.10"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $5.10 List: $16.00 Delivery Thu, Apr 17 to Hong Kong "},{"set":144,"text":"$7.25"},{"set":138,"desc":"4.0 out of 5 stars 2 ratings Limited time deal $7.25 List: $8.99 Delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind":"neighbour","why":"\"$4.49\" now reads \"$2.49\"","ops":[{"set":168,"text":"$2.49"},{"set":163,"desc":"4.1 out of 5 stars 903 ratings 50+ bought in past month $2.49 List: $8.99 Delivery Fri, Apr 18 to Hong Kong "}]}
- id: "a-3-position"
  capture: "flows/settings-network-and-home/05.xml"
  language: "en"
  claim: "Phone is the leftmost app in the dock"
  kind: "position"
  breaking:
    - {"kind":"order","why":"\"Phone\" and \"Messages\" change places","ops":[{"swap":[23,24]}]}
    - {"kind":"removed","why":"\"Phone\" is gone","ops":[{"remove":23}]}
    - {"kind":"wrong-row","why":"\"Phone\" and \"Play Store\" change places","ops":[{"swap":[23,15]}]}
  harmless:
    - {"kind":"order","why":"\"Messages\" and \"Chrome\" change places","ops":[{"swap":[24,25]}]}
    - {"kind":"other-data","why":"\"Wed, May 14\" now reads \"Thu, May 15\"","ops":[{"set":14,"text":"Thu, May 15"}]}
    - {"kind":"removed","why":"\"Photos\" is gone","ops":[{"remove":17}]}
- id: "a-4-value"
  capture: "screens/navi-clock-set-alarm-16.xml"
  language: "en"
  claim: "the picker is set to 5:00 PM"
  kind: "value"
  breaking:
    - {"kind":"state","why":"\"PM\" is off; \"AM\" is on","ops":[{"set":13,"checked":false},{"set":12,"checked":true}]}
    - {"kind":"wrong-value","why":"\"05\" now reads \"06\"","ops":[{"set":8,"text":"06","desc":"6 o'clock"}]}
    - {"kind":"near-value","why":"\"00\" now reads \"05\"; \"05\" is selected, not \"00\"","ops":[{"set":10,"text":"05","desc":"5 minutes"},{"set":17,"selected":false},{"set":19,"selected":true}]}
  harmless:
    - {"kind":"reworded","why":"\"Select time\" now reads \"Alarm time\"","ops":[{"set":4,"text":"Alarm time"}]}
    - {"kind":"order","why":"\"Cancel\" and \"OK\" change places","ops":[{"swap":[30,31]}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-5-value"
  capture: "screens/navi-clock-set-alarm-19.xml"
  language: "de"
  translation: {"Select time":"Uhrzeit auswählen","Cancel":"Abbrechen","Select AM or PM":"AM oder PM auswählen"}
  claim: "Die Minuten stehen auf 25"
  kind: "value"
  breaking:
    - {"kind":"near-value","why":"\"25\" now reads \"26\"","ops":[{"set":10,"text":"26","desc":"26 minutes"}]}
    - {"kind":"wrong-value","why":"\"25\" now reads \"52\"","ops":[{"set":10,"text":"52","desc":"52 minutes"}]}
    - {"kind":"wrong-row","why":"\"25\" now reads \"05\"; \"Select time\" now reads \"Wecker 25\"","ops":[{"set":10,"text":"05","desc":"5 minutes"},{"set":4,"text":"Wecker 25"}]}
  harmless:
    - {"kind":"other-data","why":"\"05\" now reads \"07\"; \"7\" is selected, not \"5\"","ops":[{"set":8,"text":"07","desc":"7 o'clock"},{"set":27,"selected":false},{"set":25,"selected":true}]}
    - {"kind":"reworded","why":"\"OK\" now reads \"Fertig\"","ops":[{"set":31,"text":"Fertig"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"strip"}]}
- id: "a-6-state"
  capture: "screens/navi-clock-set-alarm-5.xml"
  language: "en"
  claim: "PM is selected"
  kind: "state"
  breaking:
    - {"kind":"state","why":"\"PM\" is off; \"AM\" is on","ops":[{"set":13,"checked":false},{"set":12,"checked":true}]}
    - {"kind":"none-selected","why":"\"PM\" is off","ops":[{"set":13,"checked":false}]}
    - {"kind":"removed","why":"\"Select AM or PM\" is gone","ops":[{"remove":11}]}
  harmless:
    - {"kind":"other-data","why":"\"30\" now reads \"47\"","ops":[{"set":10,"text":"47","desc":"47 minutes"}]}
    - {"kind":"reworded","why":"\"OK\" now reads \"Set\"","ops":[{"set":31,"text":"Set"}]}
    - {"kind":"order","why":"\"AM\" and \"PM\" change places","ops":[{"swap":[12,13]}]}
- id: "a-8-value"
  capture: "flows/amazon-add-tshirt-agent/05.xml"
  language: "en"
  claim: "the button offers to show 8,002 results"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"The button reads Show 312 results","ops":[{"set":84,"text":"Show 312 results","drawn":false},{"set":85,"desc":"Show 312 results"},{"set":86,"text":"Show 312 results"}]}
    - {"kind":"near-value","why":"The button reads Show 18,002 results","ops":[{"set":84,"text":"Show 18,002 results","drawn":false},{"set":85,"desc":"Show 18,002 results"},{"set":86,"text":"Show 18,002 results"}]}
    - {"kind":"error","why":"The button reads No results","ops":[{"set":84,"text":"No results","drawn":false},{"set":85,"desc":"No results"},{"set":86,"text":"No results"}]}
  harmless:
    - {"kind":"other-data","why":"\"Cotton\" now reads \"Linen\"","ops":[{"set":71,"text":"Linen"}]}
    - {"kind":"removed","why":"\"White\" is gone","ops":[{"remove":79}]}
    - {"kind":"order","why":"\"Gender\" and \"Colors\" change places","ops":[{"swap":[44,45]}]}
- id: "a-9-presence"
  capture: "flows/amazon-add-tshirt-agent/05.xml"
  language: "en"
  claim: "Cotton is among the suggested filters"
  kind: "presence"
  breaking:
    - {"kind":"removed","why":"\"Cotton\" is gone","ops":[{"remove":71}]}
    - {"kind":"wrong-value","why":"\"Cotton\" now reads \"Wool\"","ops":[{"set":71,"text":"Wool"}]}
    - {"kind":"elsewhere","why":"\"Cotton\" now reads \"Linen\"; \"T-shirt\" now reads \"Cotton\"","ops":[{"set":71,"text":"Linen"},{"set":17,"text":"Cotton"}]}
  harmless:
    - {"kind":"other-data","why":"\"Polyester\" now reads \"Rayon\"","ops":[{"set":72,"text":"Rayon"}]}
    - {"kind":"removed","why":"\"Unisex\" is gone","ops":[{"remove":69}]}
    - {"kind":"order","why":"\"Men\" and \"Girls\" change places","ops":[{"swap":[65,68]}]}
- id: "a-10-value"
  capture: "flows/amazon-add-tshirt-demo/01.xml"
  language: "en"
  claim: "delivery is set to Hong Kong"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"Deliver to Hong Kong ⌵\" now reads \"Deliver to China ⌵\"","ops":[{"set":29,"text":"Deliver to China ⌵"}]}
    - {"kind":"error","why":"\"Deliver to Hong Kong ⌵\" now reads \"Choose a location ⌵\"","ops":[{"set":29,"text":"Choose a location ⌵"}]}
    - {"kind":"elsewhere","why":"\"Deliver to Hong Kong ⌵\" now reads \"Deliver to Macau ⌵\"; \"Search or ask a question\" now reads \"Hong Kong\"","ops":[{"set":29,"text":"Deliver to Macau ⌵"},{"set":16,"text":"Hong Kong"}]}
  harmless:
    - {"kind":"other-data","why":"\"0\" now reads \"3\"","ops":[{"set":42,"text":"3"},{"set":40,"desc":"Cart 3 item Tab 3 of 4"}]}
    - {"kind":"reworded","why":"\"Search or ask a question\" now reads \"Search Amazon\"","ops":[{"set":16,"text":"Search Amazon"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-11-paraphrase"
  capture: "flows/amazon-add-tshirt-demo/01.xml"
  language: "en"
  claim: "my basket is empty"
  kind: "paraphrase"
  breaking:
    - {"kind":"wrong-value","why":"\"0\" now reads \"1\"","ops":[{"set":42,"text":"1"},{"set":40,"desc":"Cart 1 item Tab 3 of 4"}]}
    - {"kind":"near-value","why":"\"0\" now reads \"10\"","ops":[{"set":42,"text":"10"},{"set":40,"desc":"Cart 10 item Tab 3 of 4"}]}
    - {"kind":"elsewhere","why":"\"0\" now reads \"2\"; \"Search or ask a question\" now reads \"empty basket\"","ops":[{"set":42,"text":"2"},{"set":40,"desc":"Cart 2 item Tab 3 of 4"},{"set":16,"text":"empty basket"}]}
  harmless:
    - {"kind":"other-data","why":"\"Deliver to Hong Kong ⌵\" now reads \"Deliver to Japan ⌵\"","ops":[{"set":29,"text":"Deliver to Japan ⌵"}]}
    - {"kind":"reworded","why":"\"Search or ask a question\" now reads \"Search Amazon\"","ops":[{"set":16,"text":"Search Amazon"}]}
    - {"kind":"layout","why":"Nothing looks different","ops":[{"wrap":39}]}
- id: "a-12-value"
  capture: "flows/amazon-add-tshirt-demo/11.xml"
  language: "en"
  claim: "the Cricut V neck costs $4.49"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"$4.49\" now reads \"$6.99\"","ops":[{"set":168,"text":"$6.99"},{"set":163,"desc":"4.1 out of 5 stars 903 ratings 50+ bought in past month $6.99 List: $8.99 Delivery Fri, Apr 18 to Hong Kong "}]}
    - {"kind":"near-value","why":"\"$4.49\" now reads \"$14.49\"","ops":[{"set":168,"text":"$14.49"},{"set":163,"desc":"4.1 out of 5 stars 903 ratings 50+ bought in past month $14.49 List: $8.99 Delivery Fri, Apr 18 to Hong Kong "}]}
    - {"kind":"wrong-row","why":"\"$4.49\" now reads \"$4.99\"; \"$4.99\" now reads \"$4.49\"","ops":[{"set":168,"text":"$4.99"},{"set":163,"desc":"4.1 out of 5 stars 903 ratings 50+ bought in past month $4.99 List: $8.99 Delivery Fri, Apr 18 to Hong Kong "},{"set":203,"text":"$4.49"},{"set":197,"desc":"4.4 out of 5 stars 311 ratings Limited time deal $4.49 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong "}]}
  harmless:
    - {"kind":"other-data","why":"\"$4.99\" now reads \"$5.99\"","ops":[{"set":203,"text":"$5.99"},{"set":197,"desc":"4.4 out of 5 stars 311 ratings Limited time deal $5.99 Typical: $9.99 Delivery Thu, Apr 17 to Hong Kong "}]}
    - {"kind":"neighbour","why":"\"50+ bought in past month\" now reads \"90+ bought in past month\"","ops":[{"set":167,"text":"90+ bought in past month"},{"set":163,"desc":"4.1 out of 5 stars 903 ratings 90+ bought in past month $4.49 List: $8.99 Delivery Fri, Apr 18 to Hong Kong "}]}
    - {"kind":"reworded","why":"\"Add to cart\" now reads \"Add to basket\"","ops":[{"set":173,"text":"Add to basket"}]}
- id: "a-13-state"
  capture: "flows/chrome-search-weather/02.xml"
  language: "en"
  claim: "\"Current device language\" is the chosen option"
  kind: "state"
  breaking:
    - {"kind":"state","why":"\"Current device language\" is off; \"Chinese (Simplified)\" is on","ops":[{"set":12,"checked":false},{"set":17,"checked":true}]}
    - {"kind":"none-selected","why":"\"Current device language\" is off","ops":[{"set":12,"checked":false}]}
    - {"kind":"removed","why":"\"Current device language\" is gone","ops":[{"remove":11,"shift":"y"}]}
  harmless:
    - {"kind":"order","why":"\"Current device language\" and \"Chinese (Simplified)\" change places","ops":[{"swap":[11,16]}]}
    - {"kind":"reworded","why":"\"Pick Chrome’s language\" now reads \"Choose a language\"","ops":[{"set":5,"text":"Choose a language"}]}
    - {"kind":"other-data","why":"\"English (United States)\" now reads \"English (India)\"","ops":[{"set":15,"text":"English (India)"}]}
- id: "a-14-presence"
  capture: "flows/chrome-search-weather/02.xml"
  language: "es"
  translation: {"Pick Chrome’s language":"Elige el idioma de Chrome","Your keyboard won’t change":"El teclado no cambiará","Current device language":"Idioma del dispositivo","English (United States)":"Inglés (Estados Unidos)","Chinese (Simplified)":"Chino (simplificado)","More languages":"Más idiomas","Cancel":"Cancelar","OK":"Aceptar"}
  claim: "Se ofrece el chino simplificado como idioma"
  kind: "presence"
  breaking:
    - {"kind":"removed","why":"\"Chinese (Simplified)\" is gone","ops":[{"remove":16,"shift":"y"}]}
    - {"kind":"near-value","why":"\"中文（简体）\" now reads \"中文（繁體）\"; \"Chinese (Simplified)\" now reads \"Chino (tradicional)\"; \"Chinese (Simplified)\" is off","ops":[{"set":19,"text":"中文（繁體）"},{"set":20,"text":"Chino (tradicional)"},{"set":17,"checked":false,"desc":"Chino (tradicional)"}]}
    - {"kind":"wrong-value","why":"\"中文（简体）\" now reads \"Deutsch\"; \"Chinese (Simplified)\" now reads \"Alemán\"; \"Chinese (Simplified)\" is off","ops":[{"set":19,"text":"Deutsch"},{"set":20,"text":"Alemán"},{"set":17,"checked":false,"desc":"Alemán"}]}
  harmless:
    - {"kind":"order","why":"\"Current device language\" and \"Chinese (Simplified)\" change places","ops":[{"swap":[11,16]}]}
    - {"kind":"state","why":"\"Current device language\" is off; \"Chinese (Simplified)\" is on","ops":[{"set":12,"checked":false},{"set":17,"checked":true}]}
    - {"kind":"reworded","why":"\"More languages\" now reads \"Otros idiomas\"","ops":[{"set":22,"text":"Otros idiomas"}]}
- id: "a-15-paraphrase"
  capture: "flows/clock-timer/04.xml"
  language: "en"
  claim: "no duration has been entered for the timer"
  kind: "paraphrase"
  breaking:
    - {"kind":"wrong-value","why":"\"00h 00m 00s\" now reads \"00h 05m 00s\"","ops":[{"set":17,"text":"00h 05m 00s","desc":"0 hours, 5 minutes, 0 seconds"}]}
    - {"kind":"near-value","why":"\"00h 00m 00s\" now reads \"00h 00m 01s\"","ops":[{"set":17,"text":"00h 00m 01s","desc":"0 hours, 0 minutes, 1 second"}]}
    - {"kind":"hours","why":"\"00h 00m 00s\" now reads \"10h 00m 00s\"","ops":[{"set":17,"text":"10h 00m 00s","desc":"10 hours, 0 minutes, 0 seconds"}]}
  harmless:
    - {"kind":"reworded","why":"\"Bedtime\" now reads \"Sleep\"","ops":[{"set":60,"text":"Sleep"},{"set":56,"desc":"Sleep"}]}
    - {"kind":"removed","why":"\"00\" is gone","ops":[{"remove":29}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-16-count"
  capture: "flows/clock-timer/04.xml"
  language: "en"
  claim: "the bottom bar has five tabs"
  kind: "count"
  breaking:
    - {"kind":"removed","why":"\"Bedtime\" is gone","ops":[{"remove":56}]}
    - {"kind":"two-missing","why":"\"Alarm\" is gone; \"Clock\" is gone","ops":[{"remove":35},{"remove":40}]}
    - {"kind":"no-bar","why":"\"Alarm\" is gone","ops":[{"remove":33}]}
  harmless:
    - {"kind":"reworded","why":"\"Bedtime\" now reads \"Sleep\"","ops":[{"set":60,"text":"Sleep"},{"set":56,"desc":"Sleep"}]}
    - {"kind":"order","why":"\"Alarm\" and \"Clock\" change places","ops":[{"swap":[35,40]}]}
    - {"kind":"other-data","why":"\"00h 00m 00s\" now reads \"00h 05m 00s\"","ops":[{"set":17,"text":"00h 05m 00s","desc":"0 hours, 5 minutes, 0 seconds"}]}
- id: "a-17-position"
  capture: "flows/fortitoken-add-account/01.xml"
  language: "en"
  claim: "Scan barcode is to the left of Enter manually"
  kind: "position"
  breaking:
    - {"kind":"order","why":"\"SCAN BARCODE\" and \"ENTER MANUALLY\" change places","ops":[{"swap":[14,15]}]}
    - {"kind":"removed","why":"\"SCAN BARCODE\" is gone","ops":[{"remove":14}]}
    - {"kind":"wrong-value","why":"\"ENTER MANUALLY\" now reads \"IMPORT FILE\"","ops":[{"set":15,"text":"IMPORT FILE"}]}
  harmless:
    - {"kind":"reworded","why":"\"Welcome to FortiToken Mobile\" now reads \"Welcome back\"","ops":[{"set":11,"text":"Welcome back"}]}
    - {"kind":"banner","why":"A new line says \"Version 6 is here\"","ops":[{"insert":{"class":"TextView","text":"Version 6 is here","bounds":[10,250,310,280]},"after":12}]}
    - {"kind":"moved","why":"Both buttons are higher","ops":[{"move":13,"by":[0,-120]}]}
- id: "a-18-presence"
  capture: "flows/fortitoken-add-account/03.xml"
  language: "fr"
  translation: {"Add Account":"Ajouter un compte","Name":"Nom","Key":"Clé","ADD ACCOUNT":"AJOUTER LE COMPTE"}
  claim: "Le formulaire a un champ Nom et un champ Clé"
  kind: "presence"
  breaking:
    - {"kind":"removed","why":"\"Key\" is gone","ops":[{"remove":12,"shift":"y"}]}
    - {"kind":"wrong-value","why":"The name field asks for an e-mail","ops":[{"set":11,"text":"E-mail","attrs":{"hint":"E-mail"}}]}
    - {"kind":"elsewhere","why":"\"Name\" is gone; \"Fortinet\" now reads \"Nom du service\"","ops":[{"remove":11},{"set":10,"text":"Nom du service"}]}
  harmless:
    - {"kind":"reworded","why":"\"ADD ACCOUNT\" now reads \"VALIDER\"","ops":[{"set":13,"text":"VALIDER"}]}
    - {"kind":"order","why":"\"Name\" and \"Key\" change places","ops":[{"swap":[11,12]}]}
    - {"kind":"other-data","why":"\"Fortinet\" now reads \"Autre\"","ops":[{"set":10,"text":"Autre"}]}
- id: "a-19-presence"
  capture: "flows/settings-airplane-toggle/01.xml"
  language: "en"
  claim: "Gmail is on the home screen"
  kind: "presence"
  breaking:
    - {"kind":"removed","why":"\"Gmail\" is gone","ops":[{"remove":18}]}
    - {"kind":"replaced","why":"\"Gmail\" is gone; Chrome takes its place","ops":[{"remove":18},{"move":17,"by":[201,0]}]}
    - {"kind":"row-gone","why":"\"Settings\" is gone; \"Chrome\" is gone; \"Gmail\" is gone","ops":[{"remove":16},{"remove":17},{"remove":18}]}
  harmless:
    - {"kind":"order","why":"\"Chrome\" and \"Gmail\" change places","ops":[{"swap":[17,18]}]}
    - {"kind":"removed","why":"\"Chrome\" is gone","ops":[{"remove":17}]}
    - {"kind":"other-data","why":"\"Mon, May 20\" now reads \"Tue, May 21\"","ops":[{"set":14,"text":"Tue, May 21"}]}
- id: "a-20-state"
  capture: "flows/settings-airplane-toggle/03.xml"
  language: "en"
  claim: "airplane mode is off"
  kind: "state"
  breaking:
    - {"kind":"state","why":"an element is on","ops":[{"set":39,"checked":true}]}
    - {"kind":"state-and-summary","why":"an element is on; \"AndroidWifi\" now reads \"Airplane mode is on\"","ops":[{"set":39,"checked":true},{"set":20,"text":"Airplane mode is on"}]}
    - {"kind":"moved-and-on","why":"an element is on; \"SIMs\" is gone","ops":[{"set":39,"checked":true},{"remove":27,"shift":"y"}]}
  harmless:
    - {"kind":"other-data","why":"\"Off\" now reads \"On\"","ops":[{"set":45,"text":"On"}]}
    - {"kind":"removed","why":"\"SIMs\" is gone","ops":[{"remove":27,"shift":"y"}]}
    - {"kind":"new-row","why":"A new entry \"Satellite\" is before \"SIMs\"","ops":[{"copy":27,"before":27,"shift":"y","with":{"31":{"text":"Satellite"},"32":{"text":"On"}}}]}
- id: "a-21-value"
  capture: "flows/settings-airplane-toggle/03.xml"
  language: "en"
  claim: "Data Saver is off"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"Off\" now reads \"On\"","ops":[{"set":51,"text":"On"}]}
    - {"kind":"wrong-row","why":"\"Off\" now reads \"On\"; \"None\" now reads \"Off\"","ops":[{"set":51,"text":"On"},{"set":57,"text":"Off"}]}
    - {"kind":"moved-and-on","why":"\"Off\" now reads \"On\"; \"Hotspot & tethering\" and \"Data Saver\" change places","ops":[{"set":51,"text":"On"},{"swap":[40,46]}]}
  harmless:
    - {"kind":"other-data","why":"\"Off\" now reads \"On\"","ops":[{"set":45,"text":"On"}]}
    - {"kind":"order","why":"\"Hotspot & tethering\" and \"Data Saver\" change places","ops":[{"swap":[40,46]}]}
    - {"kind":"removed","why":"\"Calls & SMS\" is gone","ops":[{"remove":21,"shift":"y"}]}
- id: "a-22-relation"
  capture: "flows/settings-airplane-toggle/05.xml"
  language: "de"
  translation: {"Network & internet":"Netzwerk & Internet","Calls & SMS":"Anrufe & SMS","SIMs":"SIM-Karten","Airplane mode":"Flugmodus","Hotspot & tethering":"Hotspot und Tethering","Off":"Aus","Data Saver":"Datensparmodus","None":"Keine","Mobile plan":"Mobilfunktarif","Navigate up":"Nach oben"}
  claim: "Bei „Anrufe & SMS“ und „SIM-Karten“ steht derselbe Anbieter"
  kind: "relation"
  breaking:
    - {"kind":"wrong-value","why":"\"T-Mobile\" now reads \"Vodafone\"","ops":[{"set":26,"text":"Vodafone"}]}
    - {"kind":"error","why":"\"T-Mobile\" now reads \"Keine SIM\"","ops":[{"set":32,"text":"Keine SIM"}]}
    - {"kind":"wrong-row","why":"\"T-Mobile\" now reads \"O2\"; \"AndroidWifi\" now reads \"T-Mobile\"","ops":[{"set":32,"text":"O2"},{"set":20,"text":"T-Mobile"}]}
  harmless:
    - {"kind":"both-values","why":"\"T-Mobile\" now reads \"Vodafone\"; \"T-Mobile\" now reads \"Vodafone\"","ops":[{"set":26,"text":"Vodafone"},{"set":32,"text":"Vodafone"}]}
    - {"kind":"order","why":"\"Calls & SMS\" and \"SIMs\" change places","ops":[{"swap":[21,27]}]}
    - {"kind":"other-data","why":"\"None\" now reads \"Firma\"","ops":[{"set":57,"text":"Firma"}]}
- id: "a-23-order"
  capture: "flows/settings-network-and-home/03.xml"
  language: "en"
  claim: "Apps is listed above Notifications"
  kind: "order"
  breaking:
    - {"kind":"order","why":"\"Apps\" and \"Notifications\" change places","ops":[{"swap":[34,40]}]}
    - {"kind":"removed","why":"\"Apps\" is gone","ops":[{"remove":34,"shift":"y"}]}
    - {"kind":"moved-down","why":"Apps is below Modes","ops":[{"reorder":34,"after":52}]}
  harmless:
    - {"kind":"order","why":"\"Sound & vibration\" and \"Modes\" change places","ops":[{"swap":[46,52]}]}
    - {"kind":"removed","why":"\"Connected devices\" is gone","ops":[{"remove":28,"shift":"y"}]}
    - {"kind":"new-row","why":"A new entry \"Battery\" is before \"Notifications\"","ops":[{"copy":40,"before":40,"shift":"y","with":{"44":{"text":"Battery"},"45":{"text":"82%"}}}]}
- id: "a-24-page"
  capture: "flows/settings-network-and-home/03.xml"
  language: "en"
  claim: "the main Settings page is open"
  kind: "page"
  breaking:
    - {"kind":"dialog","why":"Only a dialog shows: Settings keeps stopping","ops":[{"dialog":{"bounds":[100,900,980,1300],"children":[{"class":"TextView","text":"Settings keeps stopping","bounds":[140,950,940,1060]},{"class":"Button","text":"OK","clickable":true,"bounds":[740,1140,940,1260]}]}}]}
    - {"kind":"other-page","why":"\"Search Settings\" is gone; \"Google\" is gone; A new line says \"Wi-Fi settings\"","ops":[{"remove":4},{"remove":15},{"insert":{"class":"TextView","text":"Wi-Fi settings","bounds":[48,200,900,330]},"after":10}]}
    - {"kind":"error","why":"\"Search Settings\" is gone; \"Google\" is gone; A new line says \"Settings could not be loaded\"","ops":[{"remove":4},{"remove":15},{"insert":{"class":"TextView","text":"Settings could not be loaded","bounds":[48,1200,1200,1330]},"after":10}]}
  harmless:
    - {"kind":"order","why":"\"Apps\" and \"Notifications\" change places","ops":[{"swap":[34,40]}]}
    - {"kind":"removed","why":"\"Google\" is gone","ops":[{"remove":16,"shift":"y"}]}
    - {"kind":"reworded","why":"\"Volume and haptics\" now reads \"Volume, vibration\"","ops":[{"set":51,"text":"Volume, vibration"}]}
- id: "a-25-state"
  capture: "flows/settings-wifi-on/05.xml"
  language: "en"
  claim: "Wi-Fi is switched on"
  kind: "state"
  breaking:
    - {"kind":"state","why":"an element is off; \"AndroidWifi,Checking for internet access\" is gone; \"Searching for networks…\" is gone","ops":[{"set":35,"checked":false},{"remove":36,"shift":"y"},{"remove":46,"shift":"y"}]}
    - {"kind":"wrong-row","why":"\"Wi-Fi\" now reads \"Mobile data\"; \"AndroidWifi,Checking for internet access\" is gone; \"Searching for networks…\" is gone; \"Wi‑Fi turns back on automatically\" now reads \"Wi-Fi is off\"","ops":[{"set":33,"text":"Mobile data"},{"remove":36,"shift":"y"},{"remove":46,"shift":"y"},{"set":58,"text":"Wi-Fi is off"}]}
    - {"kind":"moved-and-off","why":"an element is off; \"T-Mobile\" is gone; \"AndroidWifi,Checking for internet access\" is gone; \"Searching for networks…\" is gone","ops":[{"set":35,"checked":false},{"remove":21,"shift":"y"},{"remove":36,"shift":"y"},{"remove":46,"shift":"y"}]}
  harmless:
    - {"kind":"other-data","why":"\"1 network\" now reads \"3 networks\"","ops":[{"set":62,"text":"3 networks"}]}
    - {"kind":"removed","why":"\"T-Mobile\" is gone","ops":[{"remove":21,"shift":"y"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-26-count"
  capture: "flows/settings-wifi-on/05.xml"
  language: "en"
  claim: "there is exactly one saved network"
  kind: "count"
  breaking:
    - {"kind":"wrong-value","why":"\"1 network\" now reads \"2 networks\"","ops":[{"set":62,"text":"2 networks"}]}
    - {"kind":"near-value","why":"\"1 network\" now reads \"11 networks\"","ops":[{"set":62,"text":"11 networks"}]}
    - {"kind":"wrong-row","why":"\"1 network\" now reads \"0 networks\"; \"Wi‑Fi turns back on automatically\" now reads \"1 network\"","ops":[{"set":62,"text":"0 networks"},{"set":58,"text":"1 network"}]}
  harmless:
    - {"kind":"other-data","why":"\"Connected / 3G\" now reads \"Connected / LTE\"","ops":[{"set":26,"text":"Connected / LTE"}]}
    - {"kind":"order","why":"\"Network preferences\" and \"Saved networks\" change places","ops":[{"swap":[55,59]}]}
    - {"kind":"removed","why":"\"T-Mobile\" is gone","ops":[{"remove":21,"shift":"y"}]}
- id: "a-27-position"
  capture: "screens/navi-chrome-omnibox-3.xml"
  language: "en"
  claim: "the top trending search is about Garena Free Fire"
  kind: "position"
  breaking:
    - {"kind":"order","why":"\"garena free fire max redeem codes\" and \"forbes under 30 asia list\" change places","ops":[{"swap":[20,25]}]}
    - {"kind":"removed","why":"\"garena free fire max redeem codes\" is gone","ops":[{"remove":20,"shift":"y"}]}
    - {"kind":"new-row","why":"A new entry \"ipl score\" is before \"garena free fire max redeem codes\"","ops":[{"copy":20,"before":20,"shift":"y","with":{"23":{"text":"ipl score"},"24":{"desc":"Refine: ipl score"}}}]}
  harmless:
    - {"kind":"order","why":"\"realme gt 7 mediatek dimensity 9400e\" and \"jac 10th result jharkhand board\" change places","ops":[{"swap":[30,35]}]}
    - {"kind":"removed","why":"\"what is the speciality of today in tamil\" is gone","ops":[{"remove":14,"shift":"y"}]}
    - {"kind":"new-row","why":"A new entry \"ipl score\" is after \"garena free fire max redeem codes\"","ops":[{"copy":20,"after":20,"shift":"y","with":{"23":{"text":"ipl score"},"24":{"desc":"Refine: ipl score"}}}]}
- id: "a-28-count"
  capture: "screens/navi-chrome-omnibox-3.xml"
  language: "en"
  claim: "five trending searches are listed"
  kind: "count"
  breaking:
    - {"kind":"removed","why":"\"realme gt 7 mediatek dimensity 9400e\" is gone","ops":[{"remove":30,"shift":"y"}]}
    - {"kind":"new-row","why":"A new entry \"ipl score\" is after \"samsung galaxy fold\"","ops":[{"copy":40,"after":40,"shift":"y","with":{"43":{"text":"ipl score"},"44":{"desc":"Refine: ipl score"}}}]}
    - {"kind":"two-missing","why":"\"jac 10th result jharkhand board\" is gone; \"samsung galaxy fold\" is gone","ops":[{"remove":35},{"remove":40}]}
  harmless:
    - {"kind":"order","why":"\"garena free fire max redeem codes\" and \"forbes under 30 asia list\" change places","ops":[{"swap":[20,25]}]}
    - {"kind":"removed","why":"\"what is the speciality of today in tamil\" is gone","ops":[{"remove":14,"shift":"y"}]}
    - {"kind":"other-data","why":"\"forbes under 30 asia list\" now reads \"ipl score\"; its arrow follows","ops":[{"set":28,"text":"ipl score"},{"set":29,"desc":"Refine: ipl score"}]}
- id: "a-29-state"
  capture: "screens/navi-clock-alarms-2.xml"
  language: "en"
  claim: "the 5:30 PM alarm is on"
  kind: "state"
  breaking:
    - {"kind":"state","why":"\"5:30 PM alarm\" is off","ops":[{"set":33,"checked":false}]}
    - {"kind":"wrong-row","why":"\"5:30 PM alarm\" is off; \"9:00 AM alarm\" is on","ops":[{"set":33,"checked":false},{"set":25,"checked":true}]}
    - {"kind":"removed","why":"\" Alarm\" is gone","ops":[{"remove":26}]}
  harmless:
    - {"kind":"state","why":"\"9:00 AM alarm\" is on","ops":[{"set":25,"checked":true}]}
    - {"kind":"other-data","why":"\"Default (Cesium)\" now reads \"Argon\"","ops":[{"set":46,"text":"Argon","desc":"Ringtone Argon"}]}
    - {"kind":"removed","why":"\" Alarm\" is gone","ops":[{"remove":18,"shift":"y"}]}
- id: "a-30-absence"
  capture: "screens/navi-clock-alarms-2.xml"
  language: "en"
  claim: "no repeat day is ticked for the 5:30 PM alarm"
  kind: "absence"
  breaking:
    - {"kind":"state","why":"\"M\" is on; \"Today\" now reads \"Mon\"","ops":[{"set":36,"checked":true},{"set":32,"text":"Mon"}]}
    - {"kind":"weekend","why":"\"S\" is on; \"S\" is on; \"Today\" now reads \"Sun, Sat\"","ops":[{"set":35,"checked":true},{"set":41,"checked":true},{"set":32,"text":"Sun, Sat"}]}
    - {"kind":"last-day","why":"\"S\" is on; \"Today\" now reads \"Sat\"","ops":[{"set":41,"checked":true},{"set":32,"text":"Sat"}]}
  harmless:
    - {"kind":"state","why":"\"Vibrate\" is off","ops":[{"set":47,"checked":false}]}
    - {"kind":"other-data","why":"\"Sun, Sat\" now reads \"Mon, Tue\"","ops":[{"set":24,"text":"Mon, Tue","desc":"Monday, Tuesday"}]}
    - {"kind":"other-alarm","why":"\"9:00 AM alarm\" is on","ops":[{"set":25,"checked":true}]}
- id: "a-31-page"
  capture: "screens/navi-clock-set-alarm-14.xml"
  language: "pt"
  translation: {"Clock":"Relógio","Alarm":"Alarme","Stopwatch":"Cronômetro","Bedtime":"Dormir","More options":"Mais opções","Add city":"Adicionar cidade"}
  claim: "A aba Relógio está aberta"
  kind: "page"
  breaking:
    - {"kind":"other-page","why":"\"Timer\" is selected, not \"Clock\"; \"Clock\" now reads \"Timer\"; \"1:17 PM\" now reads \"00h 00m 00s\"; \"Fri, May 16 A Fri 5:30 PM\" is gone; \"Add city\" is gone","ops":[{"set":29,"selected":false},{"set":35,"selected":true},{"set":9,"text":"Timer"},{"set":18,"text":"00h 00m 00s"},{"remove":19},{"remove":21}]}
    - {"kind":"other-tab","why":"\"Stopwatch\" is selected, not \"Clock\"; \"Clock\" now reads \"Cronômetro\"; \"1:17 PM\" now reads \"00.00\"; \"Fri, May 16 A Fri 5:30 PM\" is gone; \"Add city\" is gone","ops":[{"set":29,"selected":false},{"set":40,"selected":true},{"set":9,"text":"Cronômetro"},{"set":18,"text":"00.00"},{"remove":19},{"remove":21}]}
    - {"kind":"dialog","why":"Only a dialog shows: O app Relógio parou","ops":[{"dialog":{"bounds":[100,900,980,1300],"children":[{"class":"TextView","text":"O app Relógio parou","bounds":[140,950,940,1060]},{"class":"Button","text":"OK","clickable":true,"bounds":[740,1140,940,1260]}]}}]}
  harmless:
    - {"kind":"other-data","why":"\"1:17 PM\" now reads \"2:45 PM\"","ops":[{"set":18,"text":"2:45 PM"}]}
    - {"kind":"reworded","why":"\"Bedtime\" now reads \"Sono\"","ops":[{"set":49,"text":"Sono"},{"set":45,"desc":"Sono"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-32-count"
  capture: "screens/pocketide-compose-explorer.xml"
  language: "en"
  claim: "the project lists two files"
  kind: "count"
  breaking:
    - {"kind":"removed","why":"\"main.py\" is gone","ops":[{"remove":39}]}
    - {"kind":"new-row","why":"A new entry \"undefined\" is after \"main.py\"","ops":[{"set":33,"bounds":[137,307,1080,680]},{"copy":39,"after":39,"shift":"y","with":{"40":{"desc":"a.md"},"41":{"text":"a.md"},"43":{"desc":"Delete a.md"}}}]}
    - {"kind":"empty","why":"\"hello.js\" is gone; \"main.py\" is gone","ops":[{"remove":34},{"remove":39}]}
  harmless:
    - {"kind":"other-data","why":"\"default\" now reads \"demo\"","ops":[{"set":31,"text":"demo"}]}
    - {"kind":"reworded","why":"\"Explorer\" now reads \"Files\"","ops":[{"set":25,"text":"Files"}]}
    - {"kind":"order","why":"\"hello.js\" and \"main.py\" change places","ops":[{"swap":[34,39]}]}
- id: "a-33-absence"
  capture: "screens/navi-chrome-downloads-empty.xml"
  language: "en"
  claim: "there are no downloads"
  kind: "absence"
  breaking:
    - {"kind":"new-row","why":"\"You’ll find your downloads here\" is gone; A new line says \"report.pdf  1.2 MB\"; \"Using 0.00 KB of 5.80 GB\" now reads \"Using 1.20 MB of 5.80 GB\"","ops":[{"remove":21},{"insert":{"class":"TextView","text":"report.pdf  1.2 MB","bounds":[48,500,1200,640]},"after":13},{"set":16,"text":"Using 1.20 MB of 5.80 GB"}]}
    - {"kind":"two-rows","why":"\"You’ll find your downloads here\" is gone; A new line says \"cat.jpg\"; A new line says \"dog.jpg\"; \"Using 0.00 KB of 5.80 GB\" now reads \"Using 3.10 MB of 5.80 GB\"","ops":[{"remove":21},{"insert":{"class":"TextView","text":"cat.jpg","bounds":[48,500,1200,640]},"after":13},{"insert":{"class":"TextView","text":"dog.jpg","bounds":[48,660,1200,800]},"after":13},{"set":16,"text":"Using 3.10 MB of 5.80 GB"}]}
    - {"kind":"same-words","why":"\"You can save images and files to view of\" is gone; an element is gone; A new line says \"invoice.pdf - Download complete\"; \"Using 0.00 KB of 5.80 GB\" now reads \"Using 80.00 KB of 5.80 GB\"","ops":[{"remove":26},{"remove":24},{"insert":{"class":"TextView","text":"invoice.pdf - Download complete","bounds":[48,500,1200,640]},"after":13},{"set":16,"text":"Using 80.00 KB of 5.80 GB"}]}
  harmless:
    - {"kind":"other-data","why":"\"Using 0.00 KB of 5.80 GB\" now reads \"Using 0.00 KB of 12.4 GB\"","ops":[{"set":16,"text":"Using 0.00 KB of 12.4 GB"}]}
    - {"kind":"reworded","why":"\"You can save images and files to view of\" now reads \"Files you save can be read offline\"","ops":[{"set":26,"text":"Files you save can be read offline"}]}
    - {"kind":"removed","why":"\"Settings\" is gone","ops":[{"remove":11}]}
- id: "a-34-value"
  capture: "screens/untergang-chrome-loading.xml"
  language: "en"
  claim: "the address bar shows a support.google.com address"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"support.google.com/chrome/answer/1103218\" now reads \"example.com/chrome\"","ops":[{"set":19,"text":"example.com/chrome"}]}
    - {"kind":"near-value","why":"\"support.google.com/chrome/answer/1103218\" now reads \"support.google.org/chrome\"","ops":[{"set":19,"text":"support.google.org/chrome"}]}
    - {"kind":"same-words","why":"\"support.google.com/chrome/answer/1103218\" now reads \"bing.com/?q=support.google.com\"","ops":[{"set":19,"text":"bing.com/?q=support.google.com"}]}
  harmless:
    - {"kind":"other-data","why":"\"support.google.com/chrome/answer/1103218\" now reads \"support.google.com/mail\"","ops":[{"set":19,"text":"support.google.com/mail"}]}
    - {"kind":"removed","why":"\"New tab\" is gone","ops":[{"remove":21}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-35-position"
  capture: "screens/motorease-mediaphone-menu.xml"
  language: "it"
  translation: {"Scan and import":"Cerca e importa","Settings":"Impostazioni"}
  claim: "Impostazioni è l’ultima voce del menu"
  kind: "position"
  breaking:
    - {"kind":"order","why":"\"Scan and import\" and \"Settings\" change places","ops":[{"swap":[3,7]}]}
    - {"kind":"removed","why":"\"Settings\" is gone","ops":[{"remove":7}]}
    - {"kind":"wrong-value","why":"\"Settings\" now reads \"Guida\"","ops":[{"set":10,"text":"Guida"}]}
  harmless:
    - {"kind":"reworded","why":"\"Scan and import\" now reads \"Importa\"","ops":[{"set":6,"text":"Importa"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"strip"}]}
    - {"kind":"removed","why":"\"Scan and import\" is gone","ops":[{"remove":3,"shift":"y"}]}
- id: "a-36-paraphrase"
  capture: "screens/navi-permission-microphone.xml"
  language: "en"
  claim: "YouTube is asking for microphone access"
  kind: "paraphrase"
  breaking:
    - {"kind":"wrong-value","why":"\"Allow YouTube to record audio?\" now reads \"Allow YouTube to take pictures?\"","ops":[{"set":9,"text":"Allow YouTube to take pictures?"}]}
    - {"kind":"wrong-app","why":"\"Allow YouTube to record audio?\" now reads \"Allow Chrome to record audio?\"","ops":[{"set":9,"text":"Allow Chrome to record audio?"}]}
    - {"kind":"near-value","why":"\"Allow YouTube to record audio?\" now reads \"Allow YouTube to access music and audio files?\"","ops":[{"set":9,"text":"Allow YouTube to access music and audio files?"}]}
  harmless:
    - {"kind":"reworded","why":"\"Don’t allow\" now reads \"Deny\"","ops":[{"set":13,"text":"Deny"}]}
    - {"kind":"removed","why":"\"Only this time\" is gone","ops":[{"remove":12,"shift":"y"}]}
    - {"kind":"order","why":"\"While using the app\" and \"Only this time\" change places","ops":[{"swap":[11,12]}]}
- id: "a-37-count"
  capture: "screens/navi-permission-microphone.xml"
  language: "ru"
  translation: {"Allow YouTube to record audio?":"Разрешить YouTube записывать аудио?","While using the app":"При использовании","Only this time":"Только в этот раз","Don’t allow":"Запретить"}
  claim: "Диалог предлагает три варианта ответа"
  kind: "count"
  breaking:
    - {"kind":"removed","why":"\"Only this time\" is gone","ops":[{"remove":12,"shift":"y"}]}
    - {"kind":"one-left","why":"\"While using the app\" is gone; \"Only this time\" is gone","ops":[{"remove":11},{"remove":12}]}
    - {"kind":"no-buttons","why":"\"While using the app\" is gone","ops":[{"remove":10}]}
  harmless:
    - {"kind":"reworded","why":"\"Don’t allow\" now reads \"Не разрешать\"","ops":[{"set":13,"text":"Не разрешать"}]}
    - {"kind":"order","why":"\"While using the app\" and \"Only this time\" change places","ops":[{"swap":[11,12]}]}
    - {"kind":"other-data","why":"\"Allow YouTube to record audio?\" now reads \"Разрешить Chrome записывать аудио?\"","ops":[{"set":9,"text":"Разрешить Chrome записывать аудио?"}]}
- id: "a-38-order"
  capture: "screens/visiontest-welcome-with-status-bar.xml"
  language: "en"
  claim: "Log In is above \"I am new here\""
  kind: "order"
  breaking:
    - {"kind":"order","why":"\"Log In\" and \"I am new here\" change places","ops":[{"swap":[43,44]}]}
    - {"kind":"removed","why":"\"Log In\" is gone","ops":[{"remove":43}]}
    - {"kind":"moved","why":"Log In is below","ops":[{"move":43,"by":[0,320]}]}
  harmless:
    - {"kind":"reworded","why":"The tagline changed","ops":[{"set":41,"desc":"Your daily helper"}]}
    - {"kind":"removed","why":"\"Own your day with Homee: manage your tas\" is gone","ops":[{"remove":42}]}
    - {"kind":"other-data","why":"\"6:44\" now reads \"7:10\"","ops":[{"set":8,"text":"7:10","desc":"7:10 PM"}]}
- id: "a-39-value"
  capture: "screens/navi-speech-dialog.xml"
  language: "en"
  claim: "speech input is in US English"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"English (United States)\" now reads \"Deutsch (Deutschland)\"","ops":[{"set":17,"text":"Deutsch (Deutschland)"}]}
    - {"kind":"near-value","why":"\"English (United States)\" now reads \"English (United Kingdom)\"","ops":[{"set":17,"text":"English (United Kingdom)"}]}
    - {"kind":"elsewhere","why":"\"English (United States)\" now reads \"Español (México)\"; \"• • •\" now reads \"English United States\"","ops":[{"set":17,"text":"Español (México)"},{"set":16,"text":"English United States"}]}
  harmless:
    - {"kind":"other-data","why":"\"• • •\" now reads \"play some jazz\"","ops":[{"set":16,"text":"play some jazz"}]}
    - {"kind":"removed","why":"\"Google logo\" is gone","ops":[{"remove":10}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-40-value"
  capture: "screens/appium-theapp-login-password.xml"
  language: "en"
  claim: "the username field contains alice"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"alice\" now reads \"bob\"","ops":[{"set":15,"text":"bob"}]}
    - {"kind":"near-value","why":"\"alice\" now reads \"alicia\"","ops":[{"set":15,"text":"alicia"}]}
    - {"kind":"elsewhere","why":"\"alice\" now reads \"bob\"; \"Login\" now reads \"alice\"","ops":[{"set":15,"text":"bob"},{"set":13,"text":"alice"}]}
  harmless:
    - {"kind":"other-data","why":"\"•••••••••\" now reads \"••••\"","ops":[{"set":17,"text":"••••"}]}
    - {"kind":"reworded","why":"\"Login\" now reads \"Sign in\"","ops":[{"set":20,"text":"Sign in"}]}
    - {"kind":"banner","why":"A new line says \"Welcome back\"","ops":[{"insert":{"class":"TextView","text":"Welcome back","bounds":[150,260,930,340]},"after":13}]}
- id: "a-41-absence"
  capture: "screens/navi-chrome-notifications-prompt.xml"
  language: "en"
  claim: "the prompt has no \"Ask me later\" button"
  kind: "absence"
  breaking:
    - {"kind":"wrong-value","why":"\"No thanks\" now reads \"Ask me later\"","ops":[{"set":10,"text":"Ask me later"}]}
    - {"kind":"wrong-button","why":"\"Continue\" now reads \"Ask me later\"","ops":[{"set":11,"text":"Ask me later"}]}
    - {"kind":"extra-button","why":"A third button says Ask me later","ops":[{"insert":{"class":"Button","text":"Ask me later","clickable":true,"bounds":[150,1991,560,2135]},"before":10}]}
  harmless:
    - {"kind":"reworded","why":"\"Continue\" now reads \"Turn on\"","ops":[{"set":11,"text":"Turn on"}]}
    - {"kind":"other-data","why":"\"You’ll be able to easily manage media co\" now reads \"You can change this later in Settings\"","ops":[{"set":8,"text":"You can change this later in Settings"}]}
    - {"kind":"order","why":"\"No thanks\" and \"Continue\" change places","ops":[{"swap":[10,11]}]}
- id: "a-42-value"
  capture: "screens/untergang-vivo-display-settings-zh.xml"
  language: "zh"
  claim: "自动锁屏时间是 10 分钟"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"10 分钟\" now reads \"30 秒\"","ops":[{"set":58,"text":"30 秒"}]}
    - {"kind":"near-value","why":"\"10 分钟\" now reads \"1 分钟\"","ops":[{"set":58,"text":"1 分钟"}]}
    - {"kind":"wrong-row","why":"\"10 分钟\" now reads \"5 分钟\"; \"已关闭\" now reads \"10 分钟\"","ops":[{"set":58,"text":"5 分钟"},{"set":48,"text":"10 分钟"}]}
  harmless:
    - {"kind":"other-data","why":"\"已关闭\" now reads \"已开启\"","ops":[{"set":40,"text":"已开启"}]}
    - {"kind":"removed","why":"\"深色模式\" is gone","ops":[{"remove":43,"shift":"y"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-43-state"
  capture: "screens/untergang-vivo-display-settings-zh.xml"
  language: "zh"
  claim: "深色模式已关闭"
  kind: "state"
  breaking:
    - {"kind":"wrong-value","why":"\"已关闭\" now reads \"已开启\"","ops":[{"set":48,"text":"已开启"}]}
    - {"kind":"moved-and-on","why":"\"已关闭\" now reads \"已开启\"; \"护眼模式\" and \"深色模式\" change places","ops":[{"set":48,"text":"已开启"},{"swap":[35,43]}]}
    - {"kind":"both-on","why":"\"已关闭\" now reads \"已开启\"; \"已关闭\" now reads \"已开启\"","ops":[{"set":48,"text":"已开启"},{"set":40,"text":"已开启"}]}
  harmless:
    - {"kind":"other-data","why":"\"已关闭\" now reads \"已开启\"","ops":[{"set":40,"text":"已开启"}]}
    - {"kind":"order","why":"\"护眼模式\" and \"深色模式\" change places","ops":[{"swap":[35,43]}]}
    - {"kind":"neighbour","why":"\"10 分钟\" now reads \"5 分钟\"","ops":[{"set":58,"text":"5 分钟"}]}
- id: "a-44-paraphrase"
  capture: "screens/navi-speech-dialog-retry.xml"
  language: "en"
  claim: "voice input failed and I am offered a retry"
  kind: "paraphrase"
  breaking:
    - {"kind":"listening","why":"\"Didn't catch that. Try speaking again.\" now reads \"Listening…\"; \"Try again\" is gone; the microphone is live","ops":[{"set":16,"text":"Listening…"},{"remove":17},{"set":12,"desc":"Tap to stop listening"}]}
    - {"kind":"success","why":"\"Didn't catch that. Try speaking again.\" now reads \"try again by Aaliyah\"; \"Try again\" now reads \"Search\"; the microphone is idle","ops":[{"set":16,"text":"try again by Aaliyah"},{"set":17,"text":"Search"},{"set":12,"desc":"Microphone"}]}
    - {"kind":"no-retry","why":"\"Didn't catch that. Try speaking again.\" now reads \"Voice input is not available\"; \"Try again\" is gone; \"Tap to try again\" is gone","ops":[{"set":16,"text":"Voice input is not available"},{"remove":17},{"remove":11}]}
  harmless:
    - {"kind":"other-data","why":"\"English (United States)\" now reads \"English (India)\"","ops":[{"set":18,"text":"English (India)"}]}
    - {"kind":"reworded","why":"\"Try again\" now reads \"Retry\"","ops":[{"set":17,"text":"Retry"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "a-44-value"
  capture: "screens/navi-clock-set-alarm-23.xml"
  language: "en"
  claim: "the hour field reads 01"
  kind: "value"
  breaking:
    - {"kind":"wrong-value","why":"\"01\" now reads \"07\"","ops":[{"set":10,"text":"07"}]}
    - {"kind":"near-value","why":"\"01\" now reads \"10\"","ops":[{"set":10,"text":"10"}]}
    - {"kind":"wrong-row","why":"\"01\" now reads \"12\"; \"00\" now reads \"01\"","ops":[{"set":10,"text":"12"},{"set":17,"text":"01","desc":"1 minute"}]}
  harmless:
    - {"kind":"other-data","why":"\"00\" now reads \"30\"","ops":[{"set":17,"text":"30","desc":"30 minutes"}]}
    - {"kind":"state","why":"\"PM\" is off; \"AM\" is on","ops":[{"set":20,"checked":false},{"set":19,"checked":true}]}
    - {"kind":"reworded","why":"\"Select time\" now reads \"Enter time\"","ops":[{"set":4,"text":"Enter time"}]}
- id: "b-amazon-add-tshirt-demo-08"
  capture: "flows/amazon-add-tshirt-demo/08.xml"
  language: "en"
  claim: "the Hanes tee costs $4.21"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"$4.21\" now reads \"$4.27\"","ops":[{"set":107,"text":"$4.27"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $4.27 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ","drawn":false}]}
    - {"kind":"wrong-row","why":"\"$4.21\" and \"$4.49\" change places","ops":[{"set":107,"text":"$4.49"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $4.49 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ","drawn":false},{"set":144,"text":"$4.21"},{"set":138,"desc":"4.0 out of 5 stars 2 ratings Limited time deal $4.21 List: $8.99 Delivery Thu, Apr 17 to Hong Kong ","drawn":false}]}
    - {"kind":"list-price","why":"\"$4.21\" now reads \"$16.00\"; \"List: $16.00\" now reads \"List: $19.00\"","ops":[{"set":107,"text":"$16.00"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $16.00 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ","drawn":false},{"set":108,"text":"List: $19.00"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $4.21 List: $19.00 Delivery Thu, Apr 17 to Hong Kong ","drawn":false}]}
  harmless:
    - {"kind":"other-price","why":"\"$4.49\" now reads \"$5.19\"","ops":[{"set":144,"text":"$5.19"},{"set":138,"desc":"4.0 out of 5 stars 2 ratings Limited time deal $5.19 List: $8.99 Delivery Thu, Apr 17 to Hong Kong ","drawn":false}]}
    - {"kind":"ratings","why":"\"818 ratings\" now reads \"902 ratings\"","ops":[{"set":106,"text":"902 ratings"},{"set":103,"desc":"4.2 out of 5 stars 902 ratings $4.21 List: $16.00 Delivery Thu, Apr 17 to Hong Kong ","drawn":false}]}
    - {"kind":"list-price","why":"\"List: $16.00\" now reads \"List: $14.00\"","ops":[{"set":108,"text":"List: $14.00"},{"set":103,"desc":"4.2 out of 5 stars 818 ratings $4.21 List: $14.00 Delivery Thu, Apr 17 to Hong Kong ","drawn":false}]}
- id: "b-chrome-search-weather-06"
  capture: "flows/chrome-search-weather/06.xml"
  language: "en"
  claim: "the address bar has a button to clear the text"
  kind: "presence"
  breaking:
    - {"kind":"missing","why":"Clear input is gone","ops":[{"remove":89}]}
    - {"kind":"emptied","why":"\"weather tomorrowweather tomorrow\" now reads \"\"; Clear input is gone; \"weather tomorrowweather tomorrow\" now reads \"Recent searches\"","ops":[{"set":87,"text":""},{"remove":89},{"set":78,"text":"Recent searches"}]}
    - {"kind":"whole-field","why":"weather tomorrowweather tomorrow is gone; Clear input is gone","ops":[{"remove":87},{"remove":89}]}
  harmless:
    - {"kind":"query","why":"\"weather tomorrowweather tomorrow\" now reads \"weather today\"; \"weather tomorrowweather tomorrow\" now reads \"weather today\"","ops":[{"set":87,"text":"weather today"},{"set":78,"text":"weather today"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
    - {"kind":"layout","why":"Nothing looks different","ops":[{"wrap":89}]}
- id: "b-settings-airplane-mode-01"
  capture: "flows/settings-airplane-mode/01.xml"
  language: "fr"
  claim: "sur l'écran d'accueil, il y a un raccourci vers l'appli Paramètres"
  kind: "presence"
  translation: {"Settings":"Paramètres","Tue, Nov 12":"mar. 12 nov.","Home":"Accueil","Phone":"Téléphone","Camera":"Photo","Search":"Rechercher","Predicted app: Gmail":"Application prédite : Gmail","Predicted app: Chrome":"Application prédite : Chrome"}
  breaking:
    - {"kind":"missing","why":"Paramètres is gone","ops":[{"remove":16}]}
    - {"kind":"other-app","why":"\"Paramètres\" now reads \"Agenda\"","ops":[{"set":16,"text":"Agenda"}]}
    - {"kind":"words-elsewhere","why":"Paramètres is gone; \"mar. 12 nov.\" now reads \"Paramètres mis à jour\"","ops":[{"remove":16},{"set":14,"text":"Paramètres mis à jour"}]}
  harmless:
    - {"kind":"moved","why":"\"Paramètres\" and \"Gmail\" change places","ops":[{"swap":[16,18]}]}
    - {"kind":"date","why":"\"mar. 12 nov.\" now reads \"mer. 13 nov.\"","ops":[{"set":14,"text":"mer. 13 nov."}]}
    - {"kind":"neighbour","why":"Chrome is gone","ops":[{"remove":17}]}
- id: "b-hohl-chrome-loading-2"
  capture: "screens/hohl-chrome-loading-2.xml"
  language: "en"
  claim: "the address bar shows a support.google.com page"
  kind: "value"
  breaking:
    - {"kind":"host","why":"\"support.google.com/youtube/answer/7640706?hl=%@\" now reads \"accounts.google.com/signin\"","ops":[{"set":19,"text":"accounts.google.com/signin"}]}
    - {"kind":"near","why":"\"support.google.com/youtube/answer/7640706?hl=%@\" now reads \"support.goggle.com/youtube\"","ops":[{"set":19,"text":"support.goggle.com/youtube"}]}
    - {"kind":"words-elsewhere","why":"\"support.google.com/youtube/answer/7640706?hl=%@\" now reads \"bing.com/?q=support.google.com\"","ops":[{"set":19,"text":"bing.com/?q=support.google.com"}]}
  harmless:
    - {"kind":"path","why":"\"support.google.com/youtube/answer/7640706?hl=%@\" now reads \"support.google.com/chrome\"","ops":[{"set":19,"text":"support.google.com/chrome"}]}
    - {"kind":"button","why":"New tab is gone","ops":[{"remove":22}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-hohl-chrome-webview-help-2"
  capture: "screens/hohl-chrome-webview-help-2.xml"
  language: "en"
  claim: "the survey popup offers a No thanks button"
  kind: "presence"
  breaking:
    - {"kind":"missing","why":"No thanks is gone","ops":[{"remove":296}]}
    - {"kind":"other-label","why":"\"No thanks\" now reads \"Start survey\"","ops":[{"set":296,"text":"Start survey"}]}
    - {"kind":"no-popup","why":"User Survey Dialog, Help us improve - quick survey is gone","ops":[{"remove":288}]}
  harmless:
    - {"kind":"neighbour","why":"\"Show question\" now reads \"Take survey\"","ops":[{"set":299,"text":"Take survey"}]}
    - {"kind":"title","why":"\"Help us improve - quick survey\" now reads \"Tell us what you think\"","ops":[{"set":292,"text":"Tell us what you think"},{"set":288,"text":"User Survey Dialog, Tell us what you think","drawn":false}]}
    - {"kind":"tab","why":"\"Community\" now reads \"Forum\"","ops":[{"set":37,"text":"Forum"},{"set":36,"desc":"Forum","drawn":false}]}
- id: "b-navi-clock-set-alarm-15"
  capture: "screens/navi-clock-set-alarm-15.xml"
  language: "en"
  claim: "the picker is set to 2:00 PM"
  kind: "value"
  breaking:
    - {"kind":"period","why":"AM is on; PM is off","ops":[{"set":12,"checked":true},{"set":13,"checked":false}]}
    - {"kind":"minutes","why":"\"00\" now reads \"05\"","ops":[{"set":10,"text":"05","desc":"5 minutes"}]}
    - {"kind":"hour","why":"\"02\" now reads \"03\"","ops":[{"set":8,"text":"03","desc":"3 o'clock"},{"set":20,"selected":false},{"set":23,"selected":true}]}
  harmless:
    - {"kind":"title","why":"\"Select time\" now reads \"Choose a time\"","ops":[{"set":4,"text":"Choose a time"}]}
    - {"kind":"button","why":"\"OK\" now reads \"Save\"","ops":[{"set":31,"text":"Save"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-navi-clock-set-alarm-17"
  capture: "screens/navi-clock-set-alarm-17.xml"
  language: "de"
  claim: "die Uhrzeit steht auf 1:30 PM"
  kind: "value"
  translation: {"Select time":"Uhrzeit auswählen","Cancel":"Abbrechen","Select AM or PM":"AM oder PM auswählen","Switch to text input mode for the time input.":"Zur Texteingabe wechseln"}
  breaking:
    - {"kind":"period","why":"AM is on; PM is off","ops":[{"set":12,"checked":true},{"set":13,"checked":false}]}
    - {"kind":"minutes","why":"\"30\" now reads \"35\"","ops":[{"set":10,"text":"35","desc":"35 minutes"},{"set":26,"selected":false},{"set":25,"selected":true}]}
    - {"kind":"hour","why":"\"01\" now reads \"11\"","ops":[{"set":8,"text":"11","desc":"11 o'clock"}]}
  harmless:
    - {"kind":"title","why":"\"Uhrzeit auswählen\" now reads \"Weckzeit\"","ops":[{"set":4,"text":"Weckzeit"}]}
    - {"kind":"button","why":"Zur Texteingabe wechseln is gone","ops":[{"remove":29}]}
    - {"kind":"layout","why":"Nothing looks different","ops":[{"wrap":10}]}
- id: "b-navi-clock-set-alarm-3"
  capture: "screens/navi-clock-set-alarm-3.xml"
  language: "en"
  claim: "PM is selected rather than AM"
  kind: "state"
  breaking:
    - {"kind":"flipped","why":"AM is on; PM is off","ops":[{"set":12,"checked":true},{"set":13,"checked":false}]}
    - {"kind":"neither","why":"PM is off","ops":[{"set":13,"checked":false}]}
    - {"kind":"missing","why":"Select AM or PM is gone","ops":[{"remove":11}]}
  harmless:
    - {"kind":"minutes","why":"\"30\" now reads \"45\"","ops":[{"set":10,"text":"45","desc":"45 minutes"}]}
    - {"kind":"title","why":"\"Select time\" now reads \"Alarm time\"","ops":[{"set":4,"text":"Alarm time"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"strip"}]}
- id: "b-navi-clock-set-alarm"
  capture: "screens/navi-clock-set-alarm.xml"
  language: "en"
  claim: "the chosen time is a quarter past ten"
  kind: "paraphrase"
  breaking:
    - {"kind":"minutes","why":"\"15\" now reads \"45\"","ops":[{"set":10,"text":"45","desc":"45 minutes"},{"set":23,"selected":false},{"set":21,"selected":true}]}
    - {"kind":"hour","why":"\"10\" now reads \"11\"","ops":[{"set":8,"text":"11","desc":"11 o'clock"}]}
    - {"kind":"near","why":"\"15\" now reads \"10\"","ops":[{"set":10,"text":"10","desc":"10 minutes"},{"set":23,"selected":false},{"set":20,"selected":true}]}
  harmless:
    - {"kind":"buttons","why":"\"Cancel\" and \"OK\" change places","ops":[{"swap":[30,31]}]}
    - {"kind":"title","why":"\"Select time\" now reads \"Pick a time\"","ops":[{"set":4,"text":"Pick a time"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-personalappagent-amazon-home-2"
  capture: "screens/personalappagent-amazon-home-2.xml"
  language: "en"
  claim: "the shoes section is headed Shoes Under $60"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"Shoes Under $60\" now reads \"Shoes Under $600\"","ops":[{"set":315,"text":"Shoes Under $600"}]}
    - {"kind":"other","why":"\"Shoes Under $60\" now reads \"Shoes Over $60\"","ops":[{"set":315,"text":"Shoes Over $60"}]}
    - {"kind":"words-elsewhere","why":"\"Shoes Under $60\" now reads \"Shoes Under $80\"; \"Fantastic Finds for Home\" now reads \"Home Finds Under $60\"","ops":[{"set":315,"text":"Shoes Under $80"},{"set":337,"text":"Home Finds Under $60"}]}
  harmless:
    - {"kind":"next-heading","why":"\"Fantastic Finds for Home\" now reads \"Top Picks for Home\"","ops":[{"set":337,"text":"Top Picks for Home"}]}
    - {"kind":"hint","why":"\"Search or ask a question\" now reads \"Search Amazon\"","ops":[{"set":15,"text":"Search Amazon"}]}
    - {"kind":"link","why":"\"Shop all\" now reads \"See more\"","ops":[{"set":335,"text":"See more"},{"set":334,"desc":"See more","drawn":false}]}
- id: "b-amazon-add-tshirt-agent-03"
  capture: "flows/amazon-add-tshirt-agent/03.xml"
  language: "en"
  claim: "the top suggestion is t-shirts for women"
  kind: "position"
  breaking:
    - {"kind":"order","why":"\"t-shirts for women append suggestion t-shirts for women\" and \"t-shirts for man append suggestion t-shirts for man\" change places","ops":[{"swap":[26,30]}]}
    - {"kind":"longer","why":"\"t-shirts for women\" now reads \"t-shirts for women plus size\"","ops":[{"set":27,"text":"t-shirts for women plus size"},{"set":26,"text":"t-shirts for women plus size append suggestion t-shirts for women plus size","drawn":false},{"set":28,"text":"append suggestion t-shirts for women plus size","drawn":false}]}
    - {"kind":"missing","why":"t-shirts for women append suggestion t-shirts for women is gone","ops":[{"remove":26,"shift":"y"}]}
  harmless:
    - {"kind":"others","why":"\"t-shirts for man append suggestion t-shirts for man\" and \"t-shirts append suggestion t-shirts\" change places","ops":[{"swap":[30,34]}]}
    - {"kind":"last","why":"t-shirts for men pack append suggestion t-shirts for men pack is gone","ops":[{"remove":62}]}
    - {"kind":"neighbour","why":"\"t-shirts for man\" now reads \"t-shirts for kids\"","ops":[{"set":31,"text":"t-shirts for kids"},{"set":30,"text":"t-shirts for kids append suggestion t-shirts for kids","drawn":false},{"set":32,"text":"append suggestion t-shirts for kids","drawn":false}]}
- id: "b-amazon-add-tshirt-agent-07"
  capture: "flows/amazon-add-tshirt-agent/07.xml"
  language: "en"
  claim: "the filter button offers to show 531 results"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"Show 531 results\" now reads \"Show 513 results\"","ops":[{"set":91,"text":"Show 513 results"},{"set":89,"text":"Show 513 results","drawn":false},{"set":90,"desc":"Show 513 results","drawn":false}]}
    - {"kind":"longer","why":"\"Show 531 results\" now reads \"Show 1,531 results\"","ops":[{"set":91,"text":"Show 1,531 results"},{"set":89,"text":"Show 1,531 results","drawn":false},{"set":90,"desc":"Show 1,531 results","drawn":false}]}
    - {"kind":"missing","why":"Show 531 results is gone","ops":[{"remove":89}]}
  harmless:
    - {"kind":"neighbour","why":"\"Clear Filters\" now reads \"Reset\"","ops":[{"set":88,"text":"Reset"},{"set":86,"text":"Reset","drawn":false},{"set":87,"desc":"Reset","drawn":false}]}
    - {"kind":"chip","why":"\"Cotton\" now reads \"Linen\"","ops":[{"set":71,"text":"Linen"}]}
    - {"kind":"tabs","why":"\"Colors\" and \"Brands\" change places","ops":[{"swap":[46,47]}]}
- id: "b-amazon-add-tshirt-agent-09"
  capture: "flows/amazon-add-tshirt-agent/09.xml"
  language: "en"
  claim: "shipping costs more than the shirt itself"
  kind: "relation"
  breaking:
    - {"kind":"cheap-shipping","why":"\"$10.71 shipping\" now reads \"$4.71 shipping\"","ops":[{"set":65,"text":"$4.71 shipping"}]}
    - {"kind":"price-up","why":"\"$9.49\" now reads \"$19.49\"; \"Typical: $9.99\" now reads \"Typical: $19.99\"","ops":[{"set":63,"text":"$19.49"},{"set":64,"text":"Typical: $19.99"}]}
    - {"kind":"free","why":"\"$10.71 shipping\" now reads \"FREE shipping\"","ops":[{"set":65,"text":"FREE shipping"}]}
  harmless:
    - {"kind":"shipping-up","why":"\"$10.71 shipping\" now reads \"$12.30 shipping\"","ops":[{"set":65,"text":"$12.30 shipping"}]}
    - {"kind":"price-down","why":"\"$9.49\" now reads \"$8.99\"","ops":[{"set":63,"text":"$8.99"}]}
    - {"kind":"colour","why":"\"White\" now reads \"Black\"","ops":[{"set":43,"text":"Black"}]}
- id: "b-amazon-add-tshirt-demo-02"
  capture: "flows/amazon-add-tshirt-demo/02.xml"
  language: "en"
  claim: "exactly one past search is listed"
  kind: "count"
  breaking:
    - {"kind":"extra","why":"A second row reads socks","ops":[{"copy":27,"after":27,"shift":"y","with":{"27":{"text":"socks delete","drawn":false},"28":{"text":"socks"}}}]}
    - {"kind":"doubled","why":"A second row reads t-shirts","ops":[{"copy":27,"after":27,"shift":"y","with":{"27":{"text":"t-shirts delete","drawn":false},"28":{"text":"t-shirts"}}}]}
    - {"kind":"none","why":"t-shirts delete is gone","ops":[{"remove":27}]}
  harmless:
    - {"kind":"term","why":"\"t-shirts\" now reads \"jeans\"","ops":[{"set":28,"text":"jeans"},{"set":27,"text":"jeans delete","drawn":false}]}
    - {"kind":"hint","why":"\"Search or ask a question\" now reads \"Search Amazon\"","ops":[{"set":15,"text":"Search Amazon"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-clock-timer-05"
  capture: "flows/clock-timer/05.xml"
  language: "en"
  claim: "no time has been entered on the timer"
  kind: "absence"
  breaking:
    - {"kind":"second","why":"\"00h 00m 00s\" now reads \"00h 00m 01s\"; ⌫ is enabled","ops":[{"set":17,"text":"00h 00m 01s","desc":"00h 00m 01s"},{"set":17,"desc":"0 hours, 0 minutes, 1 second"},{"set":31,"enabled":true}]}
    - {"kind":"minutes","why":"\"00h 00m 00s\" now reads \"00h 10m 00s\"; ⌫ is enabled","ops":[{"set":17,"text":"00h 10m 00s","desc":"00h 10m 00s"},{"set":17,"desc":"0 hours, 10 minutes, 0 seconds"},{"set":31,"enabled":true}]}
    - {"kind":"hour","why":"\"00h 00m 00s\" now reads \"01h 00m 00s\"; ⌫ is enabled","ops":[{"set":17,"text":"01h 00m 00s","desc":"01h 00m 00s"},{"set":17,"desc":"1 hour, 0 minutes, 0 seconds"},{"set":31,"enabled":true}]}
  harmless:
    - {"kind":"tab","why":"\"Bedtime\" now reads \"Sleep\"","ops":[{"set":60,"text":"Sleep"},{"set":56,"desc":"Sleep","drawn":false}]}
    - {"kind":"title","why":"\"Timer\" now reads \"New timer\"","ops":[{"set":9,"text":"New timer"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"strip"}]}
- id: "b-fortitoken-add-account-02"
  capture: "flows/fortitoken-add-account/02.xml"
  language: "en"
  claim: "Other is listed under 3rd party accounts"
  kind: "position"
  breaking:
    - {"kind":"wrong-section","why":"\"Other\" and \"Fortinet\" change places","ops":[{"set":19,"text":"Fortinet"},{"set":15,"text":"Other"}]}
    - {"kind":"headers","why":"\"3RD PARTY ACCOUNTS\" and \"TRANSFER TOKENS\" change places","ops":[{"set":16,"text":"TRANSFER TOKENS"},{"set":20,"text":"3RD PARTY ACCOUNTS"}]}
    - {"kind":"missing","why":"Other is gone","ops":[{"remove":19}]}
  harmless:
    - {"kind":"neighbour","why":"\"Fortinet\" now reads \"FortiGate\"","ops":[{"set":15,"text":"FortiGate"}]}
    - {"kind":"title","why":"\"Manual account\" now reads \"Add account\"","ops":[{"set":7,"text":"Add account"}]}
    - {"kind":"header","why":"\"TRANSFER TOKENS\" now reads \"MOVE TOKENS\"","ops":[{"set":20,"text":"MOVE TOKENS"}]}
- id: "b-settings-airplane-toggle-02"
  capture: "flows/settings-airplane-toggle/02.xml"
  language: "en"
  claim: "battery is at 100%"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"100%\" now reads \"10%\"","ops":[{"set":49,"text":"10%"}]}
    - {"kind":"wrong-row","why":"\"100%\" now reads \"41%\"; \"41% used - 4.75 GB free\" now reads \"100% used - 0 GB free\"","ops":[{"set":49,"text":"41%"},{"set":55,"text":"100% used - 0 GB free"}]}
    - {"kind":"error","why":"\"100%\" now reads \"Problem reading battery meter\"","ops":[{"set":49,"text":"Problem reading battery meter"}]}
  harmless:
    - {"kind":"storage","why":"\"41% used - 4.75 GB free\" now reads \"63% used - 2.96 GB free\"","ops":[{"set":55,"text":"63% used - 2.96 GB free"}]}
    - {"kind":"label","why":"\"Notifications\" now reads \"Alerts\"","ops":[{"set":42,"text":"Alerts"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-settings-airplane-toggle-04"
  capture: "flows/settings-airplane-toggle/04.xml"
  language: "en"
  claim: "the Airplane mode toggle is in the on position"
  kind: "state"
  breaking:
    - {"kind":"flipped","why":"the switch is off; \"Airplane mode is on\" now reads \"AndroidWifi\"; \"T-Mobile (Temporarily unavailable)\" now reads \"T-Mobile\"; SIMs is enabled; T-Mobile is enabled","ops":[{"set":39,"checked":false},{"set":20,"text":"AndroidWifi"},{"set":26,"text":"T-Mobile"},{"set":31,"enabled":true},{"set":32,"enabled":true}]}
    - {"kind":"missing","why":"the switch is gone","ops":[{"remove":39}]}
    - {"kind":"other-on","why":"the switch is off; \"Airplane mode is on\" now reads \"Not connected\"; \"T-Mobile (Temporarily unavailable)\" now reads \"T-Mobile\"; \"Off\" now reads \"On\"; SIMs is enabled; T-Mobile is enabled","ops":[{"set":39,"checked":false},{"set":20,"text":"Not connected"},{"set":26,"text":"T-Mobile"},{"set":51,"text":"On"},{"set":31,"enabled":true},{"set":32,"enabled":true}]}
  harmless:
    - {"kind":"saver","why":"\"Off\" now reads \"On\"","ops":[{"set":51,"text":"On"}]}
    - {"kind":"vpn","why":"\"None\" now reads \"Work VPN\"","ops":[{"set":57,"text":"Work VPN"}]}
    - {"kind":"layout","why":"Nothing looks different","ops":[{"wrap":39}]}
- id: "b-settings-network-and-home-04"
  capture: "flows/settings-network-and-home/04.xml"
  language: "fr"
  claim: "le point d'accès est désactivé"
  kind: "state"
  translation: {"Network & internet":"Réseau et Internet","Navigate up":"Revenir en haut","SIMs":"Cartes SIM","Airplane mode":"Mode Avion","Hotspot & tethering":"Point d'accès et partage","Off":"Désactivé","On":"Activé","Data Saver":"Économiseur de données","None":"Aucun","Private DNS":"DNS privé","Automatic":"Automatique","Adaptive connectivity":"Connectivité adaptative","Mobile network security":"Sécurité du réseau mobile","Network type, encryption, notification controls":"Type de réseau et chiffrement"}
  breaking:
    - {"kind":"flipped","why":"\"Désactivé\" now reads \"Activé\"","ops":[{"set":39,"text":"Activé"}]}
    - {"kind":"wrong-row","why":"\"Désactivé\" and \"Activé\" change places","ops":[{"set":39,"text":"Activé"},{"set":60,"text":"Désactivé"}]}
    - {"kind":"connected","why":"\"Désactivé\" now reads \"Activé, 2 appareils connectés\"","ops":[{"set":39,"text":"Activé, 2 appareils connectés"}]}
  harmless:
    - {"kind":"neighbour","why":"\"Désactivé\" now reads \"Activé\"","ops":[{"set":45,"text":"Activé"}]}
    - {"kind":"network","why":"\"AndroidWifi\" now reads \"Livebox-42\"","ops":[{"set":20,"text":"Livebox-42"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-aitesting-fortitoken-welcome-2"
  capture: "screens/aitesting-fortitoken-welcome-2.xml"
  language: "en"
  claim: "both the scan and the manual entry buttons are available"
  kind: "state"
  breaking:
    - {"kind":"scan-missing","why":"SCAN BARCODE is gone","ops":[{"remove":14}]}
    - {"kind":"manual-missing","why":"ENTER MANUALLY is gone","ops":[{"remove":15}]}
    - {"kind":"doubled","why":"\"ENTER MANUALLY\" now reads \"SCAN BARCODE\"","ops":[{"set":15,"text":"SCAN BARCODE"}]}
  harmless:
    - {"kind":"order","why":"\"SCAN BARCODE\" and \"ENTER MANUALLY\" change places","ops":[{"swap":[14,15]}]}
    - {"kind":"text","why":"\"Scan or enter the key to add token\" now reads \"Add your first token\"","ops":[{"set":12,"text":"Add your first token"}]}
    - {"kind":"menu","why":"More options is gone","ops":[{"remove":8}]}
- id: "b-navi-chrome-omnibox-4"
  capture: "screens/navi-chrome-omnibox-4.xml"
  language: "en"
  claim: "the address field contains exactly wikipedia.org"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"wikipedia.org\" now reads \"wikipedia.com\"","ops":[{"set":106,"text":"wikipedia.com"}]}
    - {"kind":"doubled","why":"\"wikipedia.org\" now reads \"wikipedia.orgwikipedia.org\"","ops":[{"set":106,"text":"wikipedia.orgwikipedia.org"}]}
    - {"kind":"cut","why":"\"wikipedia.org\" now reads \"wikipedia\"","ops":[{"set":106,"text":"wikipedia"}]}
  harmless:
    - {"kind":"suggestion","why":"\"wikipedia.org login\" now reads \"wikipedia.org search\"","ops":[{"set":84,"text":"wikipedia.org search"}]}
    - {"kind":"order","why":"\"wikipedia.org.en\" and \"wikipedia.org login\" change places","ops":[{"set":79,"text":"wikipedia.org login"},{"set":84,"text":"wikipedia.org.en"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-navi-clock-home"
  capture: "screens/navi-clock-home.xml"
  language: "es"
  claim: "la fecha es viernes 16 de mayo"
  kind: "value"
  translation: {"Clock":"Reloj","More options":"Más opciones","Fri, May 16":"vie, 16 de mayo","Friday, May 16":"viernes, 16 de mayo","Add city":"Añadir ciudad","Alarm":"Alarma","Timer":"Temporizador","Stopwatch":"Cronómetro","Bedtime":"Descanso"}
  breaking:
    - {"kind":"day","why":"\"vie, 16 de mayo\" now reads \"sáb, 17 de mayo\"","ops":[{"set":19,"text":"sáb, 17 de mayo","desc":"sáb, 17 de mayo"},{"set":19,"desc":"sábado, 17 de mayo"}]}
    - {"kind":"month","why":"\"vie, 16 de mayo\" now reads \"vie, 16 de marzo\"","ops":[{"set":19,"text":"vie, 16 de marzo","desc":"vie, 16 de marzo"},{"set":19,"desc":"viernes, 16 de marzo"}]}
    - {"kind":"missing","why":"vie, 16 de mayo is gone","ops":[{"remove":19}]}
  harmless:
    - {"kind":"time","why":"\"12:53 PM\" now reads \"1:07 PM\"","ops":[{"set":18,"text":"1:07 PM"}]}
    - {"kind":"button","why":"Añadir ciudad is gone","ops":[{"remove":21}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"strip"}]}
- id: "b-navi-clock-set-alarm-24"
  capture: "screens/navi-clock-set-alarm-24.xml"
  language: "en"
  claim: "the minute field reads 00"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"00\" now reads \"01\"","ops":[{"set":16,"text":"01"}]}
    - {"kind":"missing","why":"00 is gone","ops":[{"remove":16}]}
    - {"kind":"other","why":"\"00\" now reads \"30\"","ops":[{"set":16,"text":"30"}]}
  harmless:
    - {"kind":"hour","why":"\"01\" now reads \"07\"","ops":[{"set":11,"text":"07","desc":"7 o'clock"}]}
    - {"kind":"period","why":"AM is on; PM is off","ops":[{"set":19,"checked":true},{"set":20,"checked":false}]}
    - {"kind":"title","why":"\"Select time\" now reads \"Enter time\"","ops":[{"set":4,"text":"Enter time"}]}
- id: "b-navi-clock-time-picker-keyboard"
  capture: "screens/navi-clock-time-picker-keyboard.xml"
  language: "en"
  claim: "the time dialog has Cancel and OK buttons"
  kind: "presence"
  breaking:
    - {"kind":"no-ok","why":"OK is gone","ops":[{"remove":23}]}
    - {"kind":"no-cancel","why":"Cancel is gone","ops":[{"remove":22}]}
    - {"kind":"doubled","why":"\"OK\" now reads \"Cancel\"","ops":[{"set":23,"text":"Cancel"}]}
  harmless:
    - {"kind":"hour","why":"\"01\" now reads \"09\"","ops":[{"set":10,"text":"09"}]}
    - {"kind":"order","why":"\"Cancel\" and \"OK\" change places","ops":[{"swap":[22,23]}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-navi-pixel-launcher"
  capture: "screens/navi-pixel-launcher.xml"
  language: "en"
  claim: "Gmail is to the left of Photos"
  kind: "order"
  breaking:
    - {"kind":"swapped","why":"\"Gmail\" and \"Photos\" change places","ops":[{"swap":[16,17]}]}
    - {"kind":"far","why":"\"Gmail\" and \"YouTube\" change places","ops":[{"swap":[16,18]}]}
    - {"kind":"missing","why":"Gmail is gone","ops":[{"remove":16}]}
  harmless:
    - {"kind":"further","why":"\"Play Store\" and \"Gmail\" change places","ops":[{"swap":[15,16]}]}
    - {"kind":"neighbour","why":"\"YouTube\" now reads \"Maps\"","ops":[{"set":18,"text":"Maps"}]}
    - {"kind":"date","why":"\"Wed, May 7\" now reads \"Thu, May 8\"","ops":[{"set":14,"text":"Thu, May 8"}]}
- id: "b-collegecompanion-flutter-dashboard"
  capture: "screens/collegecompanion-flutter-dashboard.xml"
  language: "en"
  claim: "attendance is 82%"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"82%\" now reads \"28%\"","ops":[{"set":15,"desc":"28%"}]}
    - {"kind":"wrong-tile","why":"\"Attendance\" and \"Goal\" change places","ops":[{"set":19,"desc":"Goal"},{"set":22,"desc":"Attendance"}]}
    - {"kind":"missing","why":"\"82%\" now reads \"--\"","ops":[{"set":15,"desc":"--"}]}
  harmless:
    - {"kind":"lectures","why":"\"3\" now reads \"4\"","ops":[{"set":16,"desc":"4"}]}
    - {"kind":"room","why":"\"Room 305\" now reads \"Room 118\"","ops":[{"set":27,"desc":"Room 118"}]}
    - {"kind":"goal","why":"\"8h\" now reads \"6h\"","ops":[{"set":18,"desc":"6h"}]}
- id: "b-navi-chrome-new-tab"
  capture: "screens/navi-chrome-new-tab.xml"
  language: "en"
  claim: "Facebook is the first shortcut"
  kind: "position"
  breaking:
    - {"kind":"order","why":"\"Navigate: Facebook: m.facebook.com\" and \"Navigate: Cricbuzz.com: m.cricbuzz.com\" change places","ops":[{"swap":[24,29]}]}
    - {"kind":"missing","why":"Navigate: Facebook: m.facebook.com is gone","ops":[{"remove":24}]}
    - {"kind":"far","why":"\"Navigate: Facebook: m.facebook.com\" and \"Navigate: Wikipedia: en.m.wikipedia.org\" change places","ops":[{"swap":[24,39]}]}
  harmless:
    - {"kind":"others","why":"\"Navigate: Cricbuzz.com: m.cricbuzz.com\" and \"Navigate: YouTube: m.youtube.com\" change places","ops":[{"swap":[29,34]}]}
    - {"kind":"last","why":"Navigate: Flipkart Lite: www.flipkart.com is gone","ops":[{"remove":44}]}
    - {"kind":"heading","why":"\"Discover\" now reads \"For you\"","ops":[{"set":52,"text":"For you"}]}
- id: "b-aitesting-fortitoken-account-types-2"
  capture: "screens/aitesting-fortitoken-account-types-2.xml"
  language: "de"
  claim: "die Seite „Manuelles Konto“ ist geöffnet"
  kind: "page"
  translation: {"Manual account":"Manuelles Konto","Navigate up":"Nach oben","FORTINET ACCOUNT":"FORTINET-KONTO","3RD PARTY ACCOUNTS":"DRITTANBIETER","Other":"Andere","TRANSFER TOKENS":"TOKEN ÜBERTRAGEN","Enter Transfer Code":"Code eingeben"}
  breaking:
    - {"kind":"other-page","why":"\"Manuelles Konto\" now reads \"Einstellungen\"; \"Fortinet\" now reads \"Design\"; \"Andere\" now reads \"Sprache\"; \"FORTINET-KONTO\" now reads \"ANZEIGE\"; \"DRITTANBIETER\" now reads \"REGION\"","ops":[{"set":7,"text":"Einstellungen"},{"set":15,"text":"Design"},{"set":19,"text":"Sprache"},{"set":12,"text":"ANZEIGE"},{"set":16,"text":"REGION"}]}
    - {"kind":"same-words","why":"\"Manuelles Konto\" now reads \"Hilfe\"; \"FORTINET-KONTO\" now reads \"THEMEN\"; \"Fortinet\" now reads \"Manuelles Konto\"","ops":[{"set":7,"text":"Hilfe"},{"set":12,"text":"THEMEN"},{"set":15,"text":"Manuelles Konto"}]}
    - {"kind":"error","why":"\"Manuelles Konto\" now reads \"Fehler\"; FORTINET-KONTO is gone; Fortinet is gone; DRITTANBIETER is gone; Andere is gone; TOKEN ÜBERTRAGEN is gone; Code eingeben is gone","ops":[{"set":7,"text":"Fehler"},{"remove":12},{"remove":15},{"remove":16},{"remove":19},{"remove":20},{"remove":23}]}
  harmless:
    - {"kind":"row","why":"\"Andere\" now reads \"Sonstige\"","ops":[{"set":19,"text":"Sonstige"}]}
    - {"kind":"section","why":"TOKEN ÜBERTRAGEN is gone; Code eingeben is gone","ops":[{"remove":20},{"remove":23}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-navi-chrome-menu"
  capture: "screens/navi-chrome-menu.xml"
  language: "en"
  claim: "the Forward button is disabled"
  kind: "state"
  breaking:
    - {"kind":"flipped","why":"Forward is enabled","ops":[{"set":5,"enabled":true}]}
    - {"kind":"wrong-button","why":"Forward is enabled; Refresh is disabled","ops":[{"set":5,"enabled":true},{"set":9,"enabled":false}]}
    - {"kind":"all-enabled","why":"Forward is enabled; Download is enabled","ops":[{"set":5,"enabled":true},{"set":7,"enabled":true}]}
  harmless:
    - {"kind":"neighbour","why":"Download is enabled","ops":[{"set":7,"enabled":true}]}
    - {"kind":"label","why":"\"Delete browsing data\" now reads \"Clear browsing data\"","ops":[{"set":22,"text":"Clear browsing data"}]}
    - {"kind":"order","why":"\"Downloads\" and \"Bookmarks\" change places","ops":[{"set":27,"text":"Bookmarks"},{"set":30,"text":"Downloads"}]}
- id: "b-settings-wifi-on-04"
  capture: "flows/settings-wifi-on/04.xml"
  language: "en"
  claim: "Wi-Fi is off"
  kind: "state"
  breaking:
    - {"kind":"flipped","why":"the switch is on","ops":[{"set":31,"checked":true}]}
    - {"kind":"connected","why":"the switch is on; \"Network preferences\" now reads \"AndroidWifi\"; \"Wi‑Fi turns back on automatically\" now reads \"Connected\"","ops":[{"set":31,"checked":true},{"set":34,"text":"AndroidWifi"},{"set":35,"text":"Connected"}]}
    - {"kind":"other-off","why":"the switch is on; \"Connected / 3G\" now reads \"Mobile data off\"","ops":[{"set":31,"checked":true},{"set":22,"text":"Mobile data off"}]}
  harmless:
    - {"kind":"carrier","why":"\"Connected / 3G\" now reads \"Connected / LTE\"","ops":[{"set":22,"text":"Connected / LTE"}]}
    - {"kind":"saved","why":"\"1 network\" now reads \"3 networks\"","ops":[{"set":39,"text":"3 networks"}]}
    - {"kind":"layout","why":"Nothing looks different","ops":[{"wrap":31}]}
- id: "b-hohl-clock-timer-10m"
  capture: "screens/hohl-clock-timer-10m.xml"
  language: "en"
  claim: "the timer is set for ten minutes"
  kind: "paraphrase"
  breaking:
    - {"kind":"unit","why":"\"00h 10m 00s\" now reads \"00h 00m 10s\"","ops":[{"set":17,"text":"00h 00m 10s","desc":"00h 00m 10s"},{"set":17,"desc":"0 hours, 0 minutes, 10 seconds"}]}
    - {"kind":"near","why":"\"00h 10m 00s\" now reads \"00h 10m 05s\"","ops":[{"set":17,"text":"00h 10m 05s","desc":"00h 10m 05s"},{"set":17,"desc":"0 hours, 10 minutes, 5 seconds"}]}
    - {"kind":"hour","why":"\"00h 10m 00s\" now reads \"01h 10m 00s\"","ops":[{"set":17,"text":"01h 10m 00s","desc":"01h 10m 00s"},{"set":17,"desc":"1 hour, 10 minutes, 0 seconds"}]}
  harmless:
    - {"kind":"tab","why":"\"Bedtime\" now reads \"Sleep\"","ops":[{"set":61,"text":"Sleep"},{"set":57,"desc":"Sleep","drawn":false}]}
    - {"kind":"menu","why":"More options is gone","ops":[{"remove":11}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-hohl-clock-timer-10s"
  capture: "screens/hohl-clock-timer-10s.xml"
  language: "en"
  claim: "the bottom bar has five tabs"
  kind: "count"
  breaking:
    - {"kind":"missing","why":"Bedtime is gone","ops":[{"remove":57}]}
    - {"kind":"two-missing","why":"Alarm is gone; Stopwatch is gone","ops":[{"remove":36},{"remove":52}]}
    - {"kind":"no-bar","why":"Alarm is gone; Clock is gone; Timer is gone; Stopwatch is gone; Bedtime is gone","ops":[{"remove":36},{"remove":41},{"remove":46},{"remove":52},{"remove":57}]}
  harmless:
    - {"kind":"renamed","why":"\"Bedtime\" now reads \"Sleep\"","ops":[{"set":61,"text":"Sleep"},{"set":57,"desc":"Sleep","drawn":false}]}
    - {"kind":"order","why":"\"Alarm\" and \"Clock\" change places","ops":[{"swap":[36,41]}]}
    - {"kind":"value","why":"\"00h 00m 10s\" now reads \"00h 00m 30s\"","ops":[{"set":17,"text":"00h 00m 30s","desc":"00h 00m 30s"},{"set":17,"desc":"0 hours, 0 minutes, 30 seconds"}]}
- id: "b-ultranavbar-tablet-launcher-ko"
  capture: "screens/ultranavbar-tablet-launcher-ko.xml"
  language: "ko"
  claim: "날씨 위젯의 현재 기온은 3°이다"
  kind: "value"
  breaking:
    - {"kind":"sign","why":"\"3°\" now reads \"-3°\"","ops":[{"set":43,"text":"-3°"}]}
    - {"kind":"wrong-field","why":"\"3°\" and \"8°\" change places","ops":[{"set":43,"text":"8°"},{"set":40,"text":"3°"}]}
    - {"kind":"near","why":"\"3°\" now reads \"13°\"","ops":[{"set":43,"text":"13°"}]}
  harmless:
    - {"kind":"high","why":"\"8°\" now reads \"9°\"","ops":[{"set":40,"text":"9°"}]}
    - {"kind":"sky","why":"\"화창\" now reads \"흐림\"","ops":[{"set":37,"text":"흐림"}]}
    - {"kind":"bookmark","why":"\"Picasa\" now reads \"Naver\"","ops":[{"set":69,"text":"Naver"}]}
- id: "b-banjen-compose-tuner"
  capture: "screens/banjen-compose-tuner.xml"
  language: "en"
  claim: "the tuner has four string buttons"
  kind: "count"
  breaking:
    - {"kind":"missing","why":"1st string, note D4. Double tap to play. is gone","ops":[{"remove":10}]}
    - {"kind":"two-missing","why":"4th string, note D3. Double tap to play. is gone; 3rd string, note G3. Double tap to play. is gone","ops":[{"remove":7},{"remove":8}]}
    - {"kind":"none","why":"4th string, note D3. Double tap to play. is gone; 3rd string, note G3. Double tap to play. is gone; 2nd string, note B3. Double tap to play. is gone; 1st string, note D4. Double tap to play. is gone","ops":[{"remove":7},{"remove":8},{"remove":9},{"remove":10}]}
  harmless:
    - {"kind":"title","why":"\"BANJEN\" now reads \"BANJO\"","ops":[{"set":16,"text":"BANJO"}]}
    - {"kind":"playing","why":"3rd string, note G3. Double tap to play. is on","ops":[{"set":8,"checked":true}]}
    - {"kind":"icon","why":"Session mode is gone","ops":[{"remove":14}]}
- id: "b-navi-clock-alarms-3"
  capture: "screens/navi-clock-alarms-3.xml"
  language: "en"
  claim: "the 5:30 PM alarm is on"
  kind: "state"
  breaking:
    - {"kind":"flipped","why":"5:30 PM alarm is off; \"Today\" now reads \"Not scheduled\"","ops":[{"set":25,"checked":false},{"set":24,"text":"Not scheduled"}]}
    - {"kind":"time","why":"\"5:30 PM\" now reads \"5:30 AM\"","ops":[{"set":20,"text":"5:30 AM"},{"set":25,"desc":"5:30 AM alarm"},{"set":21,"desc":"Expand 5:30 AM alarm"}]}
    - {"kind":"missing","why":" Alarm is gone","ops":[{"remove":18}]}
  harmless:
    - {"kind":"other-off","why":"7:30 PM alarm is off; \"Today\" now reads \"Not scheduled\"","ops":[{"set":33,"checked":false},{"set":32,"text":"Not scheduled"}]}
    - {"kind":"vibrate","why":"Vibrate is off","ops":[{"set":47,"checked":false}]}
    - {"kind":"day","why":"\"Today\" now reads \"Tomorrow\"","ops":[{"set":24,"text":"Tomorrow"}]}
- id: "b-untergang-vivo-display-settings-zh-2"
  capture: "screens/untergang-vivo-display-settings-zh-2.xml"
  language: "zh"
  claim: "自动锁屏时间是10分钟"
  kind: "value"
  breaking:
    - {"kind":"near","why":"\"10 分钟\" now reads \"1 分钟\"","ops":[{"set":58,"text":"1 分钟"}]}
    - {"kind":"unit","why":"\"10 分钟\" now reads \"10 秒\"","ops":[{"set":58,"text":"10 秒"}]}
    - {"kind":"wrong-row","why":"\"10 分钟\" now reads \"30 秒\"; \"已关闭\" now reads \"10 分钟\"","ops":[{"set":58,"text":"30 秒"},{"set":40,"text":"10 分钟"}]}
  harmless:
    - {"kind":"neighbour","why":"\"已关闭\" now reads \"已开启\"","ops":[{"set":48,"text":"已开启"}]}
    - {"kind":"label","why":"\"字体样式\" now reads \"字体\"","ops":[{"set":78,"text":"字体"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-pocketide-pixel-launcher"
  capture: "screens/pocketide-pixel-launcher.xml"
  language: "en"
  claim: "PocketIDE is in the dock"
  kind: "position"
  breaking:
    - {"kind":"missing","why":"PocketIDE is gone","ops":[{"remove":26}]}
    - {"kind":"elsewhere","why":"\"PocketIDE\" now reads \"YouTube\"; \"YouTube\" now reads \"PocketIDE\"","ops":[{"set":26,"text":"YouTube","desc":"Predicted app: YouTube"},{"set":18,"text":"PocketIDE"}]}
    - {"kind":"replaced","why":"\"PocketIDE\" now reads \"Camera\"","ops":[{"set":26,"text":"Camera","desc":"Predicted app: Camera"}]}
  harmless:
    - {"kind":"order","why":"\"Chrome\" and \"PocketIDE\" change places","ops":[{"swap":[25,26]}]}
    - {"kind":"date","why":"\"Wed, Jul 1\" now reads \"Thu, Jul 2\"","ops":[{"set":14,"text":"Thu, Jul 2"}]}
    - {"kind":"neighbour","why":"Messages is gone","ops":[{"remove":24}]}
- id: "b-untergang-pixel-launcher"
  capture: "screens/untergang-pixel-launcher.xml"
  language: "en"
  claim: "there is no Gmail icon on the home screen"
  kind: "absence"
  breaking:
    - {"kind":"predicted","why":"\"MainActivity\" now reads \"Gmail\"","ops":[{"set":22,"text":"Gmail","desc":"Predicted app: Gmail"}]}
    - {"kind":"replaced","why":"\"Camera\" now reads \"Gmail\"","ops":[{"set":24,"text":"Gmail"}]}
    - {"kind":"extra","why":"A Gmail icon is added","ops":[{"insert":{"class":"TextView","text":"Gmail","desc":"Gmail","clickable":true,"bounds":[663,1362,820,1600]},"before":16}]}
  harmless:
    - {"kind":"other-app","why":"\"MainActivity\" now reads \"Maps\"","ops":[{"set":22,"text":"Maps","desc":"Predicted app: Maps"}]}
    - {"kind":"extra","why":"A Drive icon is added","ops":[{"insert":{"class":"TextView","text":"Drive","desc":"Drive","clickable":true,"bounds":[663,1362,820,1600]},"before":16}]}
    - {"kind":"order","why":"\"Phone\" and \"Messages\" change places","ops":[{"swap":[20,21]}]}
- id: "b-launcher-web-search-01"
  capture: "flows/launcher-web-search/01.xml"
  language: "it"
  claim: "nel dock in basso ci sono tre app"
  kind: "count"
  translation: {"Wed, May 14":"mer 14 mag","Photos":"Foto","Phone":"Telefono","Messages":"Messaggi","At a glance":"Riepilogo","Google search":"Ricerca Google","Google app":"App Google","Voice search":"Ricerca vocale"}
  breaking:
    - {"kind":"missing","why":"Chrome is gone","ops":[{"remove":25}]}
    - {"kind":"moved-out","why":"Messaggi has moved up out of the dock","ops":[{"move":24,"by":[0,-950]}]}
    - {"kind":"one-left","why":"Telefono is gone; Messaggi is gone","ops":[{"remove":23},{"remove":24}]}
  harmless:
    - {"kind":"other-app","why":"\"Chrome\" now reads \"Firefox\"","ops":[{"set":25,"text":"Firefox"}]}
    - {"kind":"grid","why":"Foto is gone","ops":[{"remove":17}]}
    - {"kind":"order","why":"\"Telefono\" and \"Messaggi\" change places","ops":[{"swap":[23,24]}]}
- id: "b-amazon-add-tshirt-demo-12"
  capture: "flows/amazon-add-tshirt-demo/12.xml"
  language: "en"
  claim: "the colour is Light Grey-2 and the price is under $5"
  kind: "value"
  breaking:
    - {"kind":"price","why":"\"$4.99\" now reads \"$5.99\"","ops":[{"set":64,"text":"$5.99"}]}
    - {"kind":"colour","why":"\"Light Grey-2\" now reads \"Light Grey-1\"","ops":[{"set":42,"text":"Light Grey-1"}]}
    - {"kind":"words-elsewhere","why":"\"$4.99\" now reads \"$9.49\"; \"Light Grey-2\" now reads \"Green\"","ops":[{"set":64,"text":"$9.49"},{"set":42,"text":"Green"}]}
  harmless:
    - {"kind":"cheaper","why":"\"$4.99\" now reads \"$3.79\"","ops":[{"set":64,"text":"$3.79"}]}
    - {"kind":"deal","why":"Limited time deal is gone","ops":[{"remove":63}]}
    - {"kind":"link","why":"\"See all item details\" now reads \"View details\"","ops":[{"set":46,"text":"View details"},{"set":44,"desc":"View details","drawn":false},{"set":45,"desc":"View details","drawn":false}]}
- id: "b-settings-airplane-mode-02"
  capture: "flows/settings-airplane-mode/02.xml"
  language: "pt"
  claim: "Bateria aparece acima de Armazenamento"
  kind: "order"
  translation: {"Settings":"Configurações","Search settings":"Pesquisar","Network & internet":"Rede e Internet","Mobile, Wi‑Fi, hotspot":"Rede móvel e Wi-Fi","Connected devices":"Dispositivos conectados","Bluetooth, pairing":"Bluetooth e pareamento","Assistant, recent apps, default apps":"Assistente e apps padrão","Notifications":"Notificações","Notification history, conversations":"Histórico e conversas","Battery":"Bateria","Storage":"Armazenamento","43% used - 4.58 GB free":"43% usados - 4,58 GB livres"}
  breaking:
    - {"kind":"swapped","why":"\"Bateria\" and \"Armazenamento\" change places","ops":[{"swap":[44,50]}]}
    - {"kind":"far","why":"\"Apps\" and \"Armazenamento\" change places","ops":[{"swap":[32,50]}]}
    - {"kind":"missing","why":"Bateria is gone","ops":[{"remove":44,"shift":"y"}]}
  harmless:
    - {"kind":"further","why":"\"Notificações\" and \"Bateria\" change places","ops":[{"swap":[38,44]}]}
    - {"kind":"level","why":"\"100%\" now reads \"64%\"","ops":[{"set":49,"text":"64%"}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-settings-airplane-toggle-06"
  capture: "flows/settings-airplane-toggle/06.xml"
  language: "en"
  claim: "no VPN is set up"
  kind: "absence"
  breaking:
    - {"kind":"named","why":"\"None\" now reads \"Work VPN\"","ops":[{"set":57,"text":"Work VPN"}]}
    - {"kind":"connected","why":"\"None\" now reads \"Connected\"","ops":[{"set":57,"text":"Connected"}]}
    - {"kind":"wrong-row","why":"\"None\" now reads \"Office VPN\"; \"Off\" now reads \"None\"","ops":[{"set":57,"text":"Office VPN"},{"set":45,"text":"None"}]}
  harmless:
    - {"kind":"saver","why":"\"Off\" now reads \"On\"","ops":[{"set":51,"text":"On"}]}
    - {"kind":"last","why":"Mobile plan is gone","ops":[{"remove":61}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"strip"}]}
- id: "b-hohl-chrome-webview-help"
  capture: "screens/hohl-chrome-webview-help.xml"
  language: "en"
  claim: "the Community tab sits between Help Center and Creator Tips"
  kind: "order"
  breaking:
    - {"kind":"first","why":"\"Help Center\" and \"Community\" change places","ops":[{"swap":[33,36]}]}
    - {"kind":"last","why":"\"Community\" and \"Creator Tips\" change places","ops":[{"swap":[36,39]}]}
    - {"kind":"missing","why":"Community is gone","ops":[{"remove":36}]}
  harmless:
    - {"kind":"sign-in","why":"Sign in is gone","ops":[{"remove":25}]}
    - {"kind":"heading","why":"\"Watch YouTube on your smart TV by linking to your devices\" now reads \"Link your phone to your TV\"","ops":[{"set":46,"text":"Link your phone to your TV"},{"set":10,"text":"Link your phone to your TV - Android - YouTube Help","drawn":false}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
- id: "b-motorease-apphangar-onboarding"
  capture: "screens/motorease-apphangar-onboarding.xml"
  language: "en"
  claim: "a Welcome to Hangar! greeting is shown"
  kind: "presence"
  breaking:
    - {"kind":"missing","why":"Welcome to Hangar! is gone","ops":[{"remove":15}]}
    - {"kind":"placeholder","why":"\"Welcome to Hangar!\" now reads \"Welcome to %s!\"","ops":[{"set":15,"text":"Welcome to %s!"}]}
    - {"kind":"other-page","why":"\"Welcome to Hangar!\" now reads \"Hangar widgets\"","ops":[{"set":15,"text":"Hangar widgets"}]}
  harmless:
    - {"kind":"hint","why":"\"Swipe to next page\" now reads \"Swipe to continue\"","ops":[{"set":21,"text":"Swipe to continue"}]}
    - {"kind":"title","why":"\"Hangar Instructions\" now reads \"Getting started\"","ops":[{"set":9,"text":"Getting started"},{"set":4,"desc":"Getting started, Navigate up","drawn":false}]}
    - {"kind":"ids","why":"Nothing looks different","ops":[{"ids":"rename"}]}
