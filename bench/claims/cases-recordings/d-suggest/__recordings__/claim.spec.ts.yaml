# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: '"wikipedia.org login" is offered as a suggestion'
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { label: wikipedia.org login } }
        cues: [ no suggestions, suggestions unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed ]
        newText: ignored
        outline: pR5Y...FNKNpCzdZAtn6KPpeYr...FNXNpy-ZZAtn6XPpXH5...FNjNpLPGZAtn6jPp3FK...FNwNp1SRZAtn6wPpoIC...FN6Np_7CZAtn66PpHrCw3keMJep-HQXx0Y93epiW3...KCynpdqu...KC5npJeT...KCy9pFV3...KC59p9JGaD5HQkIp9JGxQwHQkJp9JGaD5mPkMpbE0aD5mPgQpf0J..._y7Qe155aD5mPgUrgLA..._y7UpCzdaD5HQgXppvkxQwHQgZp0J_..._y7YpCzdaD5HQgbpCz6xQwHQgcpWKy..._y7bpXXIovuvNfFpAQms2ldX7F
