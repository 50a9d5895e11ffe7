# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: a notification says that 9 app updates are available
        screen: { package: com.android.systemui, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value> app updates available<words><or><value> app updates are available<words>, id: tv_ntf_title, withoutId: { pattern: <value> app updates available<words><or><value> app updates are available<words> } }, compare: =, value: "9", decimal: ., through: [ rHI hKW LAC TBA, rHI hKW LAC ] }
        cues: [ error, failed, could not, couldn't, unable, went wrong, try again, retry, no connection, not found, expired, stopped, not responding, no updates, up to date, updates installed, updates cancelled, updates canceled, no longer available, no notifications, content hidden, notifications hidden ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was, installed, updated, cancelled, canceled, were ]
        newText: ignored
        outline: eyyItsrEEfcrFHIOQBEEycrG7iTklEEhepxQetsrEEfipGqlOQBEEyipv_rTklEEgjpC_B7ZoYrzipdCz7PwQtzjpqh_WNKNvgPplI8EjxNvgUpVQcoz6uog-pY3KTL-tt-EpV5I-d47x9Hpz6NJELQtB9pJR4OnsQt--piuD...RT8Bpp0KJ812a9BpykQy8NXo-B
