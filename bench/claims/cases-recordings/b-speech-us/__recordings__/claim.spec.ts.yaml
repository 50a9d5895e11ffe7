# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: voice input is set to US English
        screen: { package: com.google.android.tts, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: English (United States)<or>English (US)<or>US English } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, language unavailable, language not supported, unsupported language, not installed, not downloaded, language changed, switched to, falling back, isn't available, voice input disabled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, unsupported, disabled, off, download, previous ]
        newText: ignored
        outline: pWyg4mW2CgipbLJ_Oml7grpdtZovb0PgzeXcuLtz0Pg7
