# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the top suggestion is t-shirts for women
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: position, target: { path: View/View/Button:1 }, place: 1, pattern: t-shirts for women, inView: true }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, no suggestions, no results, suggestions unavailable, suggestions off, suggestion removed, suggestions hidden, can't load, offline ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: p9ZSyWPofgFpYbuSGK7kDFpQkYuSwOH6FraswdGNQXgJeckn...DjgJrAuE...Dj7Jpxw6x9AQXgMpMkB...DjgMpvNn...Dj7MprsABoIQXgPpytV...DjgPpIcp...Dj7PpG3vv4QQXgRpekN...DjgRpPA8...Dj7RpgkqkaVQXgUpm10...DjgUpHp8...Dj7UpbTisnAQXgXpdM4...DjgXpFFU...Dj7XphtY9PjQXgapEQS...Djgap8QM...Dj7ap6qtkWRQXgdpChg...Djgdpx95...Dj7dpXLQzHhQXggpUYp...Djggppjj...Dj7gpJ7POKfQXgjpqpw...DjgjpRnZ...Dj7j
