# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: voice input is set to US English
        screen: { package: com.google.android.tts, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: English (United States)<or>English (US)<or>US English } }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, language not supported, language unavailable ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, unsupported ]
        newText: ignored
        outline: pWyg4mW2CgipbLJ_Oml7grpdtZovb0PgzeXcuLtz0Pg7
