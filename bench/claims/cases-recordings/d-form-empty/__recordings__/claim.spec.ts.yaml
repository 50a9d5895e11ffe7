# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Name and Key fields are still empty
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: shows, target: { id: editTextAccountName, withoutId: { label: Name, role: input } }, text: "" }
          - { is: shows, target: { id: editTextSecretKey, withoutId: { label: Key, role: input } }, text: "" }
        cues: [ account added, something went wrong, autofilled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, filled ]
        outline: pjoq...LDFFpcQ4...YfaFr1z1JxmHQgLeaumE4FmLgQepi8q9wmLgVpcQ42DJopgb
