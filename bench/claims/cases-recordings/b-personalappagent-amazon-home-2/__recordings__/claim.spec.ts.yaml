# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the shoes section is headed Shoes Under $60
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { label: Shoes Under $60 } }
          - { is: under, target: { pattern: Women's<or>Women }, heading: { label: Shoes Under $60 } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, no longer available, section unavailable, content unavailable, offer ended, renamed, no shoes, loading ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, over, above, formerly, ended ]
        newText: ignored
        outline: pNVnIixLDgFpNVnXzOuZGFpCDN-KwunfFpYkYCdYoK5Fpvtz...oFQKpk9F...-fQJpvtz...fNQMpS11...oFvKpxQa...-fvJpS11...fNvMpRoD...oFgOpRoD...fNJOez2J...fNgSefQJ...oFQbefQJ...-fQaefQJ...fNQhp0Yp...oFvbp0Yp...-fvap0Yp...fNvhpg7b...oFQqpg7b...-fQppg7b...fNQwpS1f...oFvqpS1f...-fvppS1f...fNvwp9OH...oFgzp9OH...fNHzpzfr...fNg3pL1b...oFQ5pL1b...-fQ5pDyY...oFv5pDyY...-fv5pJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
