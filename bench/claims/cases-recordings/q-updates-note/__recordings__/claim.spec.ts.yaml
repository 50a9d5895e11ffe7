# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: a notification says 9 app updates are available
        screen: { package: com.android.systemui, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 9 app updates available<words><or>9 app updates are available<words><or>9 updates available<words> }, through: [ rHI hKW LAC TBA, rHI hKW LAC ] }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, isn't responding, keeps stopping, not responding, has crashed, no updates, up to date, updates installed, all apps updated, no notifications, updates cancelled, updates canceled ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, installed, updated, cancelled, canceled, completed ]
        newText: ignored
        outline: eyyItsrEEfcrFHIOQBEEycrG7iTklEEhepxQetsrEEfipGqlOQBEEyipv_rTklEEgjpC_B7ZoYrzipdCz7PwQtzjpqh_WNKNvgPplI8EjxNvgUpVQcoz6uog-pY3KTL-tt-EpV5I-d47x9Hpz6NJELQtB9pJR4OnsQt--piuD...RT8Bpp0KJ812a9BpykQy8NXo-B
