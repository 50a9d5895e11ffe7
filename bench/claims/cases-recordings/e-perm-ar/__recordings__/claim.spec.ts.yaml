# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: يظهر زر "السماح" وزر "عدم السماح"
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: visible, target: { label: السماح } }
          - { is: visible, target: { label: عدم السماح } }
        cues: [ حدث خطأ, لا يستجيب, توقف التطبيق ]
        rowCues: [ لا, ليس, غير متاح, كان ]
        newText: ignored
        outline: p8wQDyE7xgreXYzx5gA-gzePkzM5oA-g5
