# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the decryption fix is listed under version 2.9.2
        screen: { package: at.tomtasche.reader, anchors: [] }
        predicates:
          - { is: under, target: { pattern: <words>fixed<words>decryption<words><or><words>fix<words>decryption<words><or><words>decryption fix<words> }, heading: { pattern: Version 2.9.2<or>v2.9.2<or>2.9.2 } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, fix reverted, fix withdrawn, moved to version, postponed to, document corrupted, unsupported file, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, reverted, withdrawn, removed, planned, broken, postponed ]
        newText: ignored
        outline: pnq10Y8HQqEpX8fKs_HQyEpVRU...QR7EpqyG..._3jHpZlO..._3jJpjBx...AkjMplz0...wnmPp1sJ...AkjTpcKW...wnmVpvkZ..._3jYpRbj..._3jcpfUf..._3jgpDMN..._3jjpVlh..._3jlpUWC...AkjopcbG...wnmqpAvx..._3jtePQX...zXgweH4o...AkjzrI6T...wnm2pPQX...zXg5pJRn..._3j9
