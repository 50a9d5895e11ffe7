# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: voice input failed and I am offered a retry
        screen: { package: com.google.android.tts, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>Didn't catch<words><or><words>Did not catch<words> } }
          - { is: visible, target: { pattern: Try again<or>Retry } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, retry, no connection, not found, expired, stopped, not responding, listening, speak now, got it, success, successful, successfully, no more attempts, too many attempts, limit reached, unavailable, disabled, processing ]
        rowCues: [ not, no, cannot, can't, never, was, later, succeeded, recognized, recognised ]
        outline: pWyg4mW2CgipIF2_Oml7gre-NAovb0PgzedYvV-F8Sg2pXcuLtz0Pg7
