# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Other is listed under 3rd party accounts
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: under, target: { label: Other }, heading: { pattern: 3rd party accounts<or>Third party accounts<or>Third-party accounts } }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, not supported, unsupported, no longer, unavailable, not available, no accounts, removed, moved to ]
        rowCues: [ not, no, cannot, can't, never, was, hidden, moved ]
        newText: ignored
        outline: pjoq...LDFFpnm2...YfdFprQHPG3iMgJp1z1PG3iMIOdhecPG3iMgTe0JQPG3iMHYpR2EPG3iMgcp8WkPG3iMSh
