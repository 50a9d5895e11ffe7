# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: t-shirts shows up in the recent searches under the search box
        screen: { package: com.amazon.mShop.android.shopping, anchors: [] }
        predicates:
          - { is: visible, target: { label: t-shirts, nextTo: { label: delete } } }
          - { is: before, target: { label: Search or ask a question, id: rs_search_src_text, role: input, withoutId: { label: Search or ask a question, role: input, path: EditText } }, other: { label: t-shirts }, side: above }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no recent searches, history cleared ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, removed, deleted ]
        newText: ignored
        outline: r9ZSyWPofgFrYbuSGK7kDFrYkYNBYXo6FrLosdGNzXgJeytV...8mgJrlIW...8m7J
