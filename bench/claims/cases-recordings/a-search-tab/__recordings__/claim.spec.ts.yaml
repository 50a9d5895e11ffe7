# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Search is the active tab in the bottom bar
        screen: { package: com.google.android.googlequicksearchbox, anchors: [] }
        predicates:
          - { is: state, target: { label: Search, id: googleapp_navigation_bar_search, withoutId: { label: Search, path: FrameLayout } }, state: selected }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, search unavailable, search is unavailable, offline, no internet, isn't responding, keeps stopping, can't load, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, unselected, inactive, disabled ]
        newText: ignored
        outline: puRZij1VGgGpmoY_ThZOFFpRJIRKeZO7Fpz5z4CoYfcJp6m0iV9LDyJpm9byeULD5Jr6DJHjkZOI8r6DJeYrqYI9eNVnCUCZOY8eNVnXKwqYY9rx1wZQHZOo8rx1weYrqYo9rG2DM4cZO48rG2DeYrqY49
