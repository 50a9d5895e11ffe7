# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Headphones is listed in the "Plug in with our electronics" section
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: under, target: { label: Headphones }, heading: { label: Plug in with our electronics } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, offline, no internet, no items, no products, section unavailable, content unavailable, no longer available, nothing to show, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, discontinued, hidden ]
        newText: ignored
        outline: pNVnIixLDgFpNVnXzOuZGFpCDN-KwunfFpYkYCdYoK5Fpsot...oFQLpsot...-fQKpsot...fNQOpPeh...oFvLpPeh...-fvKpPeh...fNvOpVCN...oFQWpVCN...-fQWpVCN...fNQdpKHd...oFvWpKHd...-fvWpKHd...fNvdpWDX...oFgfpWDX...fNIfeHMm...fNgjeNVv...oFQseNVv...-fQreNVv...fNQyp1ns...oFvsp1ns...-fvrp1ns...fNvypR2G...oFQ3pR2G...-fQ3pwql...oFv3pwql...-fv3pJDzOhijHH8pce0...FNX8pG3v...FNo8ptlini8n6o8p9C9OhijH48
