# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the name field says "ai token"
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: shows, target: { id: editTextAccountName, withoutId: { label: Name, role: input } }, text: ai token }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, invalid name, name required, name is required, name changed, form reset ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, invalid, required, cleared ]
        newText: ignored
        outline: pjoq...LDFFpcQ4...YfaFr1z1JxmHQgLeaumE4FmLgQppi8q9wmLgVpcQ42DJopgb
