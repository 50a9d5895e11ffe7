# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address field contains exactly wikipedia.org
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: shows, target: { id: url_bar, withoutId: { label: Search or type URL, role: input } }, text: wikipedia.org }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, crashed, keeps stopping, invalid url, invalid address, input cleared, address changed, text replaced ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, empty, cleared ]
        newText: ignored
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59p9JGaD5HQkIp9JGxQwHQkJp9JGaD5mPkMpbE0aD5mPgQpf0J..._y7Qp155aD5mPgUpgLA..._y7UpCzdaD5HQgXppvkxQwHQgZp0J_..._y7YpCzdaD5HQgbpCz6xQwHQgcpWKy..._y7beXXIovuvNfFrAQms2ldX7F
