# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: t-shirt yarn is among the suggestions
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { label: t-shirt yarn } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no suggestions, suggestions unavailable, suggestion removed, no results, you're offline ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: p9ZSyWPofgFpYbuSGK7kDFpQkYuSwOH6FpaswdGNQXgJpckn...DjgJpAuE...Dj7Jpxw6x9AQXgMpMkB...DjgMpvNn...Dj7MprsABoIQXgPpytV...DjgPpIcp...Dj7PpG3vv4QQXgRpekN...DjgRpPA8...Dj7RpgkqkaVQXgUpm10...DjgUpHp8...Dj7UpbTisnAQXgXpdM4...DjgXpFFU...Dj7XphtY9PjQXgapEQS...Djgap8QM...Dj7ap6qtkWRQXgdpChg...Djgdpx95...Dj7drXLQzHhQXggeUYp...Djggrpjj...Dj7gpJ7POKfQXgjpqpw...DjgjpRnZ...Dj7j
