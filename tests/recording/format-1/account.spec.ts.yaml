# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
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
          - { is: shows, target: { id: status }, text: "Signed in as {email}" }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - check: the page says that {email} is signed in
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { id: status }, text: "Signed in as {email}" }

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
          - { is: shows, target: { label: Email, id: email, role: input }, text: "{email}" }
        screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text } ] }
        errors: [ { text: Wrong email or password } ]
      - check: an error says that the email or password is wrong
        screen: { package: com.example.shop, anchors: [ { label: Sign in, role: text } ] }
        predicates:
          - { is: visible, target: { label: Wrong email or password } }
        errors: [ { text: Wrong email or password } ]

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
          - { is: shows, target: { id: status }, text: "Signed in as {email}" }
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
          - { is: shows, target: { id: status }, text: You are browsing as a guest }
          - { is: visible, target: { label: Sign in, id: sign_in } }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - check: the customer is browsing as a guest
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { id: status }, text: You are browsing as a guest }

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
          - { is: state, target: { id: newsletter, nextTo: { label: Newsletter } }, state: on }
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
      - check: the newsletter switch is on
        screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: state, target: { id: newsletter, nextTo: { label: Newsletter } }, state: on }
      - task: Restart the app, then tap "Account"
        steps:
          - action: { do: restart }
            screen: { package: com.example.shop, anchors: [ { label: Your account, role: text }, { label: Navigate up } ] }
          - action: { do: tap, target: { label: Account } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[540,2173][810,2323]"
