# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: one of the suggestions is t-shirts for women
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { label: t-shirts for women } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, no suggestions, suggestions unavailable, suggestion removed, offline, no internet, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, hidden, deleted ]
        newText: ignored
        outline: p9ZSyWPofgFpYbuSGK7kDFpQkYuSwOH6FpLosdGNQXgJpytV...DjgJplIW...Dj7JpG3vx9AQXgMpekN...DjgMpPA8...Dj7MraswBoIQXgPeckn...DjgPrAuE...Dj7Ppxw6v4QQXgRpMkB...DjgRpvNn...Dj7Rp_DakaVQXgUpIcg...DjgUpu3L...Dj7UpJ7PsnAQXgXpqpw...DjgXpRnZ...Dj7XpZI69PjQXgapNAY...Djgap3Um...Dj7apQCikWRQXgdplA-...DjgdpqhA...Dj7dprsAzHhQXggpytV...DjggpIcp...Dj7gpyxHOKfQXgipJoziIcfNfdpYtVrd4DjOipR4ZCWEDjpipdu_OO9Dj8i
