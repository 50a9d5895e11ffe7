# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: a product far down the list has its details
    entries:
      - task: Open the page of the Tent
        steps:
          - action: { do: type, text: Tent, target: { label: Search products, id: search, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[42,221][1038,368]"
          - action: { do: tap, target: { label: Tent, id: product, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Tent } ] }
            bounds: "[0,449][1080,648]"
        effect:
          - { is: visible, target: { label: Product details } }
          - { is: shows, target: { id: name, withoutId: { pattern: Tent } }, text: Tent }
        screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
      - extract: the product's name and price
        screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
        fields:
          - { path: name, target: { id: name }, as: text }
          - { path: price, target: { id: price }, as: number }

  - test: a search narrows the list
    entries:
      - task: Search for "pack"
        steps:
          - action: { do: type, text: pack, target: { label: Search products, id: search, role: input } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[42,221][1038,368]"
        effect:
          - { is: shows, target: { label: Search products, id: search, role: input, withoutId: { label: Search products, role: input } }, text: pack }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: every product listed has "pack" in its name
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: every, target: { id: name, column: name }, text: pack, inWord: true }
        cues: [ no products found, error, failed, could not load, couldn't load, loading, showing all products ]
        newText: ignored
        outline: pUEL...WmGDpmMSmMS4E0Dpi_ti_t4E7Dp4lgNVnIDgHp6Qf7p87xgLp1J8aumnvgOpZ_zIJfnv5OppbPaumnvhTpZ_zIJfnv6Tp-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649
      - check: the list says that there are 2 products
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: shows, target: { id: count, withoutId: { pattern: 2 products } }, text: 2 products }
        cues: [ no products found, error, failed, could not load, couldn't load, loading ]
        rowCues: [ not, was, more than, of ]
        newText: ignored
        outline: pUEL...WmGDpmMSmMS4E0Dpi_ti_t4E7Dr4lgNVnIDgHe6Qf7p87xgLp1J8aumnvgOpZ_zIJfnv5OppbPaumnvhTpZ_zIJfnv6Tp-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649

  - test: a search with no match says so
    entries:
      - task: Type "kayak" into "Search products"
        steps:
          - action: { do: type, text: kayak, target: { label: Search products } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[42,221][1038,368]"
      - check: the screen says that no products were found
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: No products found } }
        cues: [ loading, searching, error, failed, could not, couldn't, offline, showing results, something went wrong ]
        rowCues: [ yet, was ]
        newText: ignored
        outline: pUEL...WmGDpmMSmMS4E0Dpi_ti_t4E7Dp4lgNVnIDgHp6Qf7p87xgLe_nnrYc7xga

  - test: a sold-out product cannot be bought
    entries:
      - task: Open the link "shop://product/hammock"
        steps:
          - action: { do: openLink, url: shop://product/hammock }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: the hammock is marked as sold out
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: visible, target: { label: Hammock } }
          - { is: visible, target: { label: Sold out } }
        cues: [ in stock, back in stock, available now, restocked, added to cart, error, failed, could not load ]
        rowCues: [ not, almost, nearly, was, no longer, soon ]
        outline: pjoq...4EEDpA7a...WmWDpi_ti_t4E7De9l4aumzXgVpZ_zIJfzXgYpSAYyzKzXgaeHl27UhzXgcpakB...7xUgpWh3EQ3hkqgptliakB7xygpkMe-clhk5gpZZv3aXThgk

  - test: products can be sorted by price
    entries:
      - task: Sort the products from cheapest to dearest
        steps:
          - action: { do: tap, target: { label: Sort, id: sort, role: button } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[818,74][944,200]"
          - action: { do: tap, target: { label: "Price: low to high", id: text1, role: checkbox } }
            screen: { package: com.example.shop, anchors: [ { label: Sort by, role: text } ] }
            bounds: "[126,1260][954,1386]"
        effect:
          - { is: sorted, target: { id: price, column: amount }, order: ascending }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: the products are sorted by rising price
        screen: { package: com.example.shop, anchors: [] }
        predicates:
          - { is: sorted, target: { id: price, column: amount }, order: ascending, decimal: . }
        cues: [ high to low, descending, no products found, could not sort, error, failed, loading ]
        newText: ignored
        outline: pUEL...WmGDpmMSmMS4E0Dpi_ti_t4E7Dp4lgNVnIDgHp6Qf7p87xgLpJ7TaumnvhOpZ_zIJfnv6OpUoCaumnvhTpZ_zIJfnv6TpcGwaumnvhZpZ_zIJfnv6ZptANaumnvhepZ_zIJfnv6epoInaumnvhjpZ_zIJfnv6jppbPaumnvhppZ_zIJfnv6ppBlTaumnvhupZ_zIJfnv6upygqaumnvgzpZ_zIJfnv5zpnD-aumnvg4pZ_zIJfnv55p-9xwbyeWI7p-9x...n6I9pllhlFHeWY7pllh...n6Y9pyiBe-NeWo7pyiB...n6o9p58lB7TeW47p58l...n649
