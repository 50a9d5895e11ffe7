# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
tests:

  - test: deletes a mail
    entries:
      - task: Swipe the first mail to the left, and agree to delete it
        steps:
          - action: { do: swipe, direction: left, target: { label: "Avery Walker Re: Dinner Tonight Sure, let's plan on meeting at Highland Kitchen at 8:00 tonight. Can't wait! 4:48PM", role: button } }
            screen: { package: com.example.web, anchors: [ { label: Inbox, role: text }, { label: Back } ] }
            bounds: "[0,138][720,346]"
          - action: { do: tap, target: {} }
            screen: { package: com.example.web, anchors: [ { label: Inbox, role: text }, { label: Back } ] }
            picture: { x: 0.3403, y: 0.5406, width: 0.1111, png: iVBORw0KGgoAAAANSUhEUgAAADUAAAA1CAMAAADWOFNCAAAAS1BMVEX29vY0NDQ7OzuWlpbd3d3m5ub19fX////u7u7o6OhHR0dTU1NeXl6jo6Py8vLl5eXg4ODS0tKwsLDa2tq9vb3IyMhvb295eXmJiYlEKDpyAAAACXBIWXMAAAPoAAAD6AG1e1JrAAABA0lEQVRIx+2WzZKEIAyESXCyMRD+FPH9n3RxZ8+MepiT3yWhii66CQfMzx3MN1XzHczrDubh4eEqIab5r6Z3PQdZt3Evq/f5wmFZUMnMHhpfsWjBL6Qg2VCsWhYyhnPRksNIljzsiwNL3SUguJWMxd6gjmS0ojTwU5fjnhV9TAKaixsH5Q0A+wkryELsoS49auIlDS1SFTjuUQGccwgaGqB4eyQcEHuqXiygPagm2c0BfBjFv6ocDkN8hRDjnFYHSidUPY7lurWp+hYpbudUQQVFxPLcUJzgloYOufQsh6zqvhfu0y5723WiD4+R3hsoMAc61vxuHh4ersJ3MNMdvvkX/QUGkBg+N6g89QAAAABJRU5ErkJggg== }
        effect:
          - { is: before, target: { label: Amazon.com }, other: { label: Avery Walker } }
        screen: { package: com.example.web, anchors: [ { label: Inbox, role: text }, { label: Back } ] }
        errors: [ { text: "Mike Taylor Re: This weekend in Maine Hey little buddy, sorry but I can't make it up to vacationland this weekend. Maybe next weekend? 3:24PM" }, { text: "Hey little buddy, sorry but I can't make it up to vacationland this weekend. Maybe next weekend?" }, { text: "Avery Walker Re: Dinner Tonight Sure, let's plan on meeting at Highland Kitchen at 8:00 tonight. Can't wait! 4:48PM" }, { text: "Sure, let's plan on meeting at Highland Kitchen at 8:00 tonight. Can't wait!" } ]

  - test: goes to another page
    entries:
      - task: Open page two with its button
        steps:
          - action: { do: tap, target: { label: Show page "two", role: button } }
            screen: { package: com.example.web, anchors: [ { label: Multi-page, role: text } ] }
            bounds: "[32,1281][688,1371]"
        effect:
          - { is: visible, target: { label: Two } }
          - { is: visible, target: { label: Back to page "one" } }
        screen: { package: com.example.web, anchors: [ { label: Two, role: text } ] }

  - test: ticks a box
    entries:
      - task: Tick "Check me"
        steps:
          - action: { do: turn, target: { role: checkbox, nextTo: { label: "To create a single checkbox, add an" } }, on: true }
            screen: { package: com.example.web, anchors: [ { label: jQuery Mobile, role: text }, { label: Menu } ] }
            bounds: "[47,1494][91,1538]"
        effect:
          - { is: state, target: { label: Check me }, state: on }
        screen: { package: com.example.web, anchors: [ { label: jQuery Mobile, role: text }, { label: Menu } ] }
