# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: speech input is in US English
        screen: { package: com.google.android.tts, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: English (United States)<or>English (US)<or>US English } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, not supported, unsupported, language changed, switched to, language unavailable, not installed, not available, falling back, download language ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, instead, previous, disabled, off, download ]
        newText: ignored
        outline: pWyg4mW2CgipbLJ_Oml7grpdtZovb0PgzeXcuLtz0Pg7
