# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the St Patrick's shirt would arrive on Apr 18
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "Delivery <word>, Apr 18<words><or>Delivery Apr 18<words><or>Delivery <word>, April 18<words><or>Delivery <word>, 18 Apr<words><or>FREE delivery <word>, Apr 18<words><or>FREE delivery Apr 18<words><or>FREE delivery <word>, April 18<words><or>FREE delivery <word>, 18 Apr<words><or>Arrives <word>, Apr 18<words><or>Arrives Apr 18<words><or>Arrives <word>, April 18<words><or>Arrives <word>, 18 Apr<words>", path: TextView:4, near: { pattern: <words>St Patrick's<words> } } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, no results, delivery delayed, deliveries delayed, delays, delivery unavailable, deliveries suspended, date changed, dates have changed, no delivery, undeliverable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, delayed, out of stock, sold out, after, cancelled, canceled, postponed ]
        newText: ignored
        outline: pYbuBCfidDFpNVnIixidjFpNVnXzOuZOFpytV-KwunjFpYkYCdYoK5Fp75laa1DjJNpREPKxwoFeNp1HQ...fNfNpNSx...fNeOpDKcXmDoFvNpJ44...fNvNp69n...fNvOpCg4-yeoF8Np5um...fN8Np69n...fN8OprPGp6pDjeQpK1P0xuDjyQpdLjHRYoF-QpNSx...fN-Rpzff...fNFTpYQE...fNfUprRq...oFQeprRq...DjFlpmvf...oFQppmvf...oFQppmvf...fNQprKhD...oFQvrJoG...fNLsr-oH...fNTsrZ_z...fNIueN5H...fNPxpZZvY8sDjQ1prRq...oFveprRq...DjllpjIH...oFvppjIH...oFvppjIH...fNvppSdh...oFvwpJoG...fNrsp-oH...fNyspeus0dHfNsupZ_z...fNnwp84U...fNn0pKGn...fNvzpZZvm82Djv3prRq...QXQ8prRq...QXv8pKYDJdAyiSJpJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
