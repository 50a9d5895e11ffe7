# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Amazon Essentials shirts cost less than the 12 pack
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: compare, target: { pattern: $<value>, nextTo: { pattern: <words>Amazon Essentials<words> } }, compare: <, others: [ { pattern: $<value>, nextTo: { pattern: <words>12 Pack<words> } } ], decimal: . }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, no results, price unavailable, prices unavailable, price changed, prices have changed, incorrect price, out of date, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, out of stock, sold out, each, per shirt ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpekN-KwunjFpYkYCdYoK5FpnOXaa1DjJNpqfDddwoFfNp7Pl...fNfNp69n...fNcOp-fFjXXoF1NpNtQ...fNyNp69n...fNyOpYix...wnITpHnl...ITISpNdu...UmIVpql9...wnXTpszf...ITXSpsih...UmXVp9Kv...wnmTpRxW...ITmSpxU4...UmmVpD3i...wn1Tpkkp...IT1SpH5M...Um1VpW0P...wn_Tpzff...fNFapYQE...fNfarrRq...AkQlrrRq...DjFsrJLa...AkPwrJLa...fNPwrzNS...AkQzrNyZ...fNPyriDq...oFQ0riDq...fNQ0rvTN...AkQ6rJoG...fNL3r-oH...fNU3eZ_z...fNJ5rWJD...fNQ8rrRq...AkvlrrRq...DjlsrJLa...AkuwrJLa...fNuwr6re...AkvzrQtm...DjnyrUzV...oFv1rUzV...fNv1r28G...Akv6rJoG...fNr3r-oH...fNz3eZ_z...fNo5rCyv...fNv8pKYDJdAyiSJpJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
