# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 1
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
          - { is: shows, target: { id: name }, text: Tent }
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
          - { is: shows, target: { label: Search products, id: search, role: input }, text: pack }
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: every product listed has "pack" in its name
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
        predicates:
          - { is: every, target: { id: name, column: name }, text: pack, inWord: true }
      - check: the list says that there are 2 products
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
        predicates:
          - { is: shows, target: { id: count }, text: 2 products }

  - test: a search with no match says so
    entries:
      - task: Type "kayak" into "Search products"
        steps:
          - action: { do: type, text: kayak, target: { label: Search products } }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
            bounds: "[42,221][1038,368]"
      - check: the screen says that no products were found
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text } ] }
        predicates:
          - { is: visible, target: { label: No products found } }

  - test: a sold-out product cannot be bought
    entries:
      - task: Open the link "shop://product/hammock"
        steps:
          - action: { do: openLink, url: shop://product/hammock }
            screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
      - check: the hammock is marked as sold out
        screen: { package: com.example.shop, anchors: [ { label: Product details, role: text }, { label: Navigate up } ] }
        predicates:
          - { is: shows, target: { id: name }, text: Hammock }
          - { is: shows, target: { id: stock }, text: Sold out }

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
        screen: { package: com.example.shop, anchors: [ { label: Shop, role: text }, { label: Sort } ] }
        predicates:
          - { is: sorted, target: { id: price, column: amount }, order: ascending }
