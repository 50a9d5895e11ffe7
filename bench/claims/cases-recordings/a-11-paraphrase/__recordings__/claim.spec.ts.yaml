# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: my basket is empty
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { id: cart_count, withoutId: { pattern: <n> } }, compare: =, value: "0", decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, added to cart, added to basket, in your cart, in your basket, subtotal, proceed to checkout, cart unavailable, out of date, not synced, sign in to see ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, added, loading, unknown, updating ]
        outline: pNVnIixLDgFpNVnXzOuZGFpCDN-KwunfFpYkYCdYoK5FpKYDJdAyiSJpJDzOhijHH8pce0...FNX8rG3v...FNo8etlini8n6o8p9C9OhijH48
