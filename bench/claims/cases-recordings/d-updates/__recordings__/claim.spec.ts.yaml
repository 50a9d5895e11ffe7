# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: A notification says 9 app updates are available
        screen: { package: com.android.systemui, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 9 app updates available<words> }, through: [ rHI hKW LAC TBA, rHI hKW LAC ] }
        cues: [ something went wrong, failed to load, has stopped, isn't responding, no notifications, no updates available, all apps are up to date ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, installed, failed, cancelled, canceled ]
        newText: ignored
        outline: eyyItsrEEfcrFHIOQBEEycrG7iTklEEhepxQetsrEEfipGqlOQBEEyipv_rTklEEgjpC_B7ZoYrzipdCz7PwQtzjpqh_WNKNvgPplI8EjxNvgUpVQcoz6uog-pY3KTL-tt-EpV5I-d47x9Hpz6NJELQtB9pJR4OnsQt--piuD...RT8Bpp0KJ812a9BpykQy8NXo-B
