# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: the Name and Key fields are both empty
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: shows, target: { id: editTextAccountName, withoutId: { label: Name, role: input } }, text: "" }
          - { is: shows, target: { id: editTextSecretKey, withoutId: { label: Key, role: input } }, text: "" }
        cues: [ something went wrong, failed to load, has stopped, isn't responding ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        outline: pjoq...LDFFpcQ4...YfaFr1z1JxmHQgLeaumE4FmLgQepi8q9wmLgVpcQ42DJopgb
