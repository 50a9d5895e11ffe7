# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the name field contains "ai token"
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: shows, target: { id: editTextAccountName, withoutId: { label: Name, role: input } }, text: ai token }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, name cleared, name is empty, name is required, invalid name, form reset, discarded, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, empty, cleared, invalid ]
        newText: ignored
        outline: pjoq...LDFFpcQ4...YfaFr1z1JxmHQgLeaumE4FmLgQppi8q9wmLgVpcQ42DJopgb
