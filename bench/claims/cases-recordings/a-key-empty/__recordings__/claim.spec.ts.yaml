# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Key field is still empty
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: shows, target: { id: editTextSecretKey, withoutId: { label: Key, role: input } }, text: "" }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, keeps stopping, key entered, key saved, key accepted, key imported, autofilled, account added, already exists, timed out ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, filled, entered, hidden, saved ]
        newText: ignored
        outline: pjoq...LDFFpcQ4...YfaFp1z1JxmHQgLpaumE4FmLgQepi8q9wmLgVpcQ42DJopgb
