# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: voice input is set to American English
        screen: { package: com.google.android.tts, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: English (United States)<or>English (US)<or>American English } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, language not supported, unsupported language, language unavailable, language changed, not installed, not downloaded, switched to, isn't available, voice input is off, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, unsupported, disabled, off, previously ]
        newText: ignored
        outline: pWyg4mW2CgipbLJ_Oml7grpdtZovb0PgzeXcuLtz0Pg7
