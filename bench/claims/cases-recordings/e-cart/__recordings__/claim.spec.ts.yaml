# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: cart has 2 items in it
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: number, target: { pattern: Cart <value> <word> Tab <n> of <n> }, compare: =, value: "2", decimal: . }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, cart is empty, removed from cart ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty ]
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5Fp75laa1DjJNpuWpddwoFhNp7Pl...fNiNpNSx...fNeOp-fFjXXoF3NpNtQ...fN2Np69n...fN1OprPGp6pDjeQpdLjHRYoF0QpZuN...fN2QpNSx...fNzRpzff...fNFUpYQE...fNfUprRq...oFQfprRq...DjFmpUoz...DjGqpRmv...DjMqp2g_...DjTqp6V-...oFYqp6V-...fNYqpqDZ...oFQtpqDZ...oFQtpqDZ...fNQtpQH_...oFQzpJoG...fNLwp-oH...fNUwpk99...fNQxpZ_z...fNIzpdxz...fNJ3pGt1...fNO1pMhw...fNJ3pZZvhWrDjQ6prRq...oFvfprRq...DjlmpI17...DjlqpI17...DjsqpI17...Djyqp6V-...oF4qp6V-...fN4qpFOH...oFvtpFOH...oFvtpFOH...fNvtpj8n...oFvwpJoG...fNrwp-oH...fN1wpk99...fNvxpJnM...fNvzp2XcofDoFv2p2Xc...fNv2prRq...QXQ9prRq...QXv9poC8JdAyiPJpJDzOhijHH8pce0...FNX8eL4p...FNo8etlini8n6o8p9C9OhijH48
