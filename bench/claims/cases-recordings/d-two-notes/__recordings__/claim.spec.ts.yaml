# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: two notifications on the lock screen
        screen: { package: com.android.systemui, anchors: [] }
        predicates:
          - { is: count, target: { id: tv_ntf_title, column: name }, compare: =, value: "2", inView: true, through: [ rHI hKW LAC TBA, rHI hKW LAC ] }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no notifications, more notifications ]
        rowCues: [ dismissed, cleared ]
        newText: ignored
        outline: pyyItsrEEfcpFHIOQBEEycpG7iTklEEhepxQetsrEEfipGqlOQBEEyipv_rTklEEgjpC_B7ZoYrzipdCz7PwQtzjpqh_WNKNvgPplI8EjxNvgUpVQcoz6uog-pY3KTL-tt-EpV5I-d47x9Hpz6NJELQtB9pJR4OnsQt--piuD...RT8Bpp0KJ812a9BpykQy8NXo-B
