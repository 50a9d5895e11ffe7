# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the subtotal is the same as the shirt's deal price
        thisTestOnly: true
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: compare, target: { pattern: Subtotal<words>$<value> }, compare: =, others: [ { pattern: $<value>, path: TextView:1, nextTo: { pattern: <text>deal } } ], decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, price changed, price has changed, price increased, deal ended, deal has ended, no longer available, cart is empty, new subtotal, recalculating, offline ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, ended, estimated, previous, removed, out of stock ]
        newText: ignored
        outline: pNVnIixLDgFpNVnXzOuZGFpCDN-KwunfFpYkYCdYoK5Felvw...QXgOpKs5...DjgSpyD2q43zCFYpyD2...fNhYpDRg...FegnrBcS...oFtdrBcS...fNtdryDc...oFtgeZ_z...fNhirqg5...fNtirZ_z...fN4iruby...oFtlrWaq...fNhori84...fNfprUpb...fNlprWKe...fNgrrfGA...fNqrrI6X...DjFtr-3c...DjWtrI6X...5sitrQwm...5sMxrvlBWxT5soxpEnr...fNg6pKYDJdAyiSJpJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
