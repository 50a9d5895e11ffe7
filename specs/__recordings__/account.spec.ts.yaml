# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: a customer signs in
    entries:
      - task: Sign in as {email} with {password}
        steps:
          - action: { do: tap, target: { label: Account, id: tab_account, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[540,2173][810,2323]"
          - action: { do: tap, target: { label: Sign in, id: sign_in, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
            bounds: "[42,341][1038,467]"
          - action: { do: type, text: "{email}", target: { label: Email, id: email, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,252][1038,399]"
          - action: { do: type, text: "{password}", target: { label: Password, id: password, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][1038,578]"
          - action: { do: tap, target: { label: Sign in, id: submit, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,609][1038,735]"
        effect:
          - { is: shows, target: { id: status, withoutId: { pattern: "Signed in as {email}" } }, text: "Signed in as {email}" }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - check: the page says that {email} is signed in
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: "Signed in as {email}" } }
        cues: [ signed out, logged out, session expired, sign in again, guest, not signed in, locked, suspended, failed, error, could not, expired, try again ]
        rowCues: [ not, was, last, previously, no longer ]
        outline: pjoq...4EEDpY3O...WmUDpcrzoPfzXgHeF_xSKNzXgKpvmL...7xbNpdV3...7xbRpvDM...7xbWp6VsexrThgap-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649

  - test: a wrong password is refused
    entries:
      - task: Try to sign in as {email} with {password}
        steps:
          - action: { do: tap, target: { label: Account, id: tab_account, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[540,2173][810,2323]"
          - action: { do: tap, target: { label: Sign in, id: sign_in, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
            bounds: "[42,341][1038,467]"
          - action: { do: type, text: "{email}", target: { label: Email, id: email, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,252][1038,399]"
          - action: { do: type, text: "{password}", target: { label: Password, id: password, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][1038,578]"
          - action: { do: tap, target: { label: Sign in, id: submit, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,609][1038,735]"
        effect:
          - { is: visible, target: { label: Wrong email or password } }
          - { is: shows, target: { label: Email, id: email, role: input, withoutId: { label: Email, role: input } }, text: "{email}" }
        screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text } ] }
        errors: [ { text: Wrong email or password } ]
      - check: an error says that the email or password is wrong
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: Wrong email or password } }
        cues: [ signed in, welcome, success, successfully, logged in, something went wrong ]
        rowCues: [ not, no longer, was ]
        newText: ignored
        outline: pjoq...4EEDpRJI...WmPDpqItqItrXgIpW6pW6prXgNeb7-DsQzXgQpRJIP6QThgU

  - test: signing out leaves a guest
    entries:
      - task: Sign in as {email} with {password}
        steps:
          - action: { do: tap, target: { label: Account, id: tab_account, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[540,2173][810,2323]"
          - action: { do: tap, target: { label: Sign in, id: sign_in, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
            bounds: "[42,341][1038,467]"
          - action: { do: type, text: "{email}", target: { label: Email, id: email, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,252][1038,399]"
          - action: { do: type, text: "{password}", target: { label: Password, id: password, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,431][1038,578]"
          - action: { do: tap, target: { label: Sign in, id: submit, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text }, { label: Navigate up } ] }
            bounds: "[42,609][1038,735]"
        effect:
          - { is: shows, target: { id: status, withoutId: { pattern: "Signed in as {email}" } }, text: "Signed in as {email}" }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - task: Sign out
        steps:
          - action: { do: tap, target: { label: Sign out, id: sign_out, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
            bounds: "[42,924][1038,1050]"
          - action: { do: tap, target: { label: Sign out, id: button1, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Sign out?, role: text }, { label: Cancel } ] }
            bounds: "[741,1247][954,1373]"
        effect:
          - { is: shows, target: { id: status, withoutId: { pattern: You are browsing as a guest } }, text: You are browsing as a guest }
          - { is: visible, target: { label: Sign in, id: sign_in, withoutId: { label: Sign in } } }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - check: the customer is browsing as a guest
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: You are browsing as a guest } }
        cues: [ signed in as, logged in as, sign out, log out, welcome back, hello, you are signed in, guest session ended, error, could not load ]
        rowCues: [ not, no longer, were, was ]
        outline: pjoq...4EEDpY3O...WmUDesk1SKNzXgHpRJIdKxThgKpvmL...7xbOpdV3...7xbTpvDM...7xbXp-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649

  - test: the newsletter choice survives a restart
    entries:
      - task: Subscribe to the newsletter in the account page
        steps:
          - action: { do: tap, target: { label: Account, id: tab_account, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[540,2173][810,2323]"
          - action: { do: turn, target: { id: newsletter, role: switch, nextTo: { label: Newsletter } }, on: true }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
            bounds: "[902,656][1038,782]"
        effect:
          - { is: state, target: { id: newsletter, nextTo: { label: Newsletter }, withoutId: { label: Newsletter } }, state: on }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - check: the newsletter switch is on
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: state, target: { label: Newsletter }, state: on }
        cues: [ unsubscribed, could not save, couldn't save, not saved, error, failed, try again ]
        rowCues: [ off, not, disabled, was ]
        newText: ignored
        outline: pjoq...4EEDpY3O...WmUDpsk1SKNzXgHpRJIdKxThgKpvmL...7xbOrdV3...7xbTpvDM...7xbXp-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649
      - task: Restart the app, then tap "Account"
        steps:
          - action: { do: restart }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
          - action: { do: tap, target: { label: Account } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[540,2173][810,2323]"
