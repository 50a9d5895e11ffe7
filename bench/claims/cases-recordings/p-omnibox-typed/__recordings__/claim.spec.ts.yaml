# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the address bar says wikipedia.org
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: shows, target: { id: url_bar, withoutId: { label: Search or type URL, role: input } }, text: wikipedia.org }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, invalid url, invalid address, aw snap, address cleared, redirected ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, blocked, cleared ]
        newText: ignored
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59p9JGaD5HQkIp9JGxQwHQkJprQ1aD5mPgMpUUM..._y7Mp9JGaD5mPkQpbE0aD5mPgUpf0J..._y7Up155aD5mPgYpgLA..._y7YpCzdaD5HQgbppvkxQwHQgcp0J_..._y7bpCzdaD5HQgfpCz6xQwHQggphxO..._y7feXXIovuvNfFrAQms2ldX7F
