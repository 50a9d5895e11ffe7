# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: deletes a mail
    entries:
      - task: Swipe the first mail to the left, and agree to delete it
        steps:
          - action: { do: swipe, direction: left, target: { label: "Avery Walker Re: Dinner Tonight Sure, let's plan on meeting at Highland Kitchen at 8:00 tonight. Can't wait! 4:48PM", role: button } }
            screen: { package: com.example.web, anchors: [ { label: Inbox, role: text }, { label: Back } ], fallbacks: [ 9dxhcd ] }
            bounds: "[0,138][720,346]"
          - action: { do: tap, target: {} }
            screen: { package: com.example.web, anchors: [ { label: Inbox, role: text }, { label: Back } ], fallbacks: [ 9dxhcd ] }
            foundAs: The "Yes" button, the left of two light grey buttons in the delete confirmation dialog in the middle of the screen
            picture: { x: 0.3403, y: 0.5406, width: 0.1111, png: iVBORw0KGgoAAAANSUhEUgAAADUAAAA1CAMAAADWOFNCAAAAS1BMVEX29vY0NDQ7OzuWlpbd3d3m5ub19fX////u7u7o6OhHR0dTU1NeXl6jo6Py8vLl5eXg4ODS0tKwsLDa2tq9vb3IyMhvb295eXmJiYlEKDpyAAAACXBIWXMAAAPoAAAD6AG1e1JrAAABA0lEQVRIx+2WzZKEIAyESXCyMRD+FPH9n3RxZ8+MepiT3yWhii66CQfMzx3MN1XzHczrDubh4eEqIab5r6Z3PQdZt3Evq/f5wmFZUMnMHhpfsWjBL6Qg2VCsWhYyhnPRksNIljzsiwNL3SUguJWMxd6gjmS0ojTwU5fjnhV9TAKaixsH5Q0A+wkryELsoS49auIlDS1SFTjuUQGccwgaGqB4eyQcEHuqXiygPagm2c0BfBjFv6ocDkN8hRDjnFYHSidUPY7lurWp+hYpbudUQQVFxPLcUJzgloYOufQsh6zqvhfu0y5723WiD4+R3hsoMAc61vxuHh4ersJ3MNMdvvkX/QUGkBg+N6g89QAAAABJRU5ErkJggg== }
        effect:
          - { is: position, target: { path: ListView/View/TextView:1 }, place: 1, pattern: Amazon.com, inView: true }
        screen: { package: com.example.web, anchors: [ { label: Inbox, role: text }, { label: Back } ], fallbacks: [ OUYNx2, KZUmfh ] }
        outline: pCKV...fNgDpYbu...DjDDpJrV...Dj8DrR98...wngJe1wE...UmgHrFmE...UmOJrYwC...UmgLrqh_...fNzHrxNy...fN3Hp6Vm...wngSpslU...UmgQpIGZ...UmQSpoYN...UmgUpqh_...fNzPpxNy...fN3Ppt03...wngapcqr...UmgYpRdy...UmSaph_P...Umgcpqh_...fNzXpxNy...fN3XptCy...wngip1yb...Umggp5iK...UmJipgj9...Umgkpqh_...fNzgpxNy...fN3gpawc...wngrp1LI...UmgppwgF...UmhrpXv_...Umgtpqh_...fNzoplug...fN3opr5Q...wngzpqFT...Umgxpl-C...UmRzpNdv...Umg1pqh_...fNzwplug...fN3wpcbI...wng6pGTD...Umg5pZdt...UmM7pNS4...Umg9pqh_...fNz5pxNy...fN35
      - check: the first mail in the inbox is from Amazon.com
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: position, target: { path: ListView/View/TextView:1 }, place: 1, pattern: Amazon.com, inView: true }
          - { is: visible, target: { label: Inbox } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, inbox is empty, no messages, no mail, not synced, out of date, signed out, message restored, newer messages, search results ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, deleted, removed, archived, moved, draft, spoofed ]
        newText: ignored
        outline: eCKV...fNgDrYbu...DjDDrJrV...Dj8DrR98...wngJe1wE...UmgHrFmE...UmOJrYwC...UmgLrqh_...fNzHrxNy...fN3Hp6Vm...wngSpslU...UmgQpIGZ...UmQSpoYN...UmgUpqh_...fNzPpxNy...fN3Ppt03...wngapcqr...UmgYpRdy...UmSaph_P...Umgcpqh_...fNzXpxNy...fN3XptCy...wngip1yb...Umggp5iK...UmJipgj9...Umgkpqh_...fNzgpxNy...fN3gpawc...wngrp1LI...UmgppwgF...UmhrpXv_...Umgtpqh_...fNzoplug...fN3opr5Q...wngzpqFT...Umgxpl-C...UmRzpNdv...Umg1pqh_...fNzwplug...fN3wpcbI...wng6pGTD...Umg5pZdt...UmM7pNS4...Umg9pqh_...fNz5pxNy...fN35

  - test: goes to another page
    entries:
      - task: Open page two with its button
        steps:
          - action: { do: tap, target: { label: Show page "two", role: button } }
            screen: { package: com.example.web, anchors: [ { label: Multi-page, role: text } ], fallbacks: [ JuTie2 ] }
            bounds: "[32,1281][688,1371]"
        effect:
          - { is: visible, target: { label: Two, path: WebView/View/TextView, or: { label: Back to page "one", or: { label: I have an id of "two" on my page container. I'm the second page container in this multi-page template. } } }, twins: 2 }
        screen: { package: com.example.web, anchors: [ { label: Two, role: text } ], fallbacks: [ Z6M_zS ] }
        outline: erXg...zRgDprXg...fNgJenPR...fNgPropP...fNfUrD70...oFtVr9JK...fNcZeZp7...oFgfeZp7...fNgfp49s...zRgm
      - check: the page is headed "Two" and offers a way back to page one
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: visible, target: { label: Two, path: WebView/View/TextView }, twins: 2 }
          - { is: visible, target: { pattern: <words>Back to page "one"<or><words>Back to page one<or><word> to page "one"<or><word> to page one } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, cannot go back, can't go back, no way back, page unavailable, not available, access denied, navigation disabled, broken link, "404", redirecting ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, disabled, locked, blocked, removed ]
        newText: ignored
        outline: erXg...zRgDprXg...fNgJpnPR...fNgPropP...fNfUrD70...oFtVr9JK...fNcZeZp7...oFgfeZp7...fNgfp49s...zRgm

  - test: ticks a box
    entries:
      - task: Tick "Check me"
        steps:
          - action: { do: turn, target: { role: checkbox, nextTo: { label: "To create a single checkbox, add an" } }, on: true }
            screen: { package: com.example.web, anchors: [ { label: jQuery Mobile, role: text }, { label: Menu } ], fallbacks: [ X1XSVv ] }
            bounds: "[47,1494][91,1538]"
        effect:
          - { is: state, target: { label: Check me }, state: on }
        screen: { package: com.example.web, anchors: [ { label: jQuery Mobile, role: text }, { label: Menu } ], fallbacks: [ X1XSVv, fllm7B ] }
        outline: psyH...oFgEpsyH...oFgEpsyH...-fgEpri-...fNLIpJSo...DjDEpNVn...Dj8EpVwG...fNgMpjhY...fNgWpeQj...oFgepeQj...fNxfpfDpCNlfNgjrkGz...fNenrFA-...oFIprvCK...fNTprSfb...oFopr7Jb...fNZsrZMZ...oF1srx3B...fNftrFA-...oFQurUjl...fNbvrZMZ...oFfwrxVx...fNexrQ-7...oFMzr_qg...fNbzrZMZ...oFszrdiF...fNc0rh-p...oFV1r0iY...fNc1rFA-...oFn1r5ZC...fNe2rE8G...oFg8
      - check: the "Check me" box is ticked
        screen: { package: com.example.web, anchors: [] }
        predicates:
          - { is: state, target: { label: Check me }, state: on }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not ticked, not checked, not saved, selection cleared, nothing selected, reverted, undone, please tick, please check this box ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, off, unchecked, unticked, unselected, cleared, indeterminate ]
        newText: ignored
        outline: psyH...oFgEpsyH...oFgEpsyH...-fgEpri-...fNLIpJSo...DjDEpNVn...Dj8EpVwG...fNgMpjhY...fNgWpeQj...oFgepeQj...fNxfpfDpCNlfNgjrkGz...fNenrFA-...oFIprvCK...fNTprSfb...oFopr7Jb...fNZsrZMZ...oF1srx3B...fNftrFA-...oFQurUjl...fNbvrZMZ...oFfwrxVx...fNexrQ-7...oFMzr_qg...fNbzrZMZ...oFszrdiF...fNc0rh-p...oFV1r0iY...fNc1rFA-...oFn1r5ZC...fNe2rE8G...oFg8
