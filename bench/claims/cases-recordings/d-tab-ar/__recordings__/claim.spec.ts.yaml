# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: تبويب الساعة هو المحدد في الشريط السفلي
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: الساعة }, state: selected }
        cues: [ توقف التطبيق ]
        rowCues: [ لا, ليس, غير, لم, غير متاح, كان ]
        newText: ignored
        outline: pmIp4r4YfIDpGFF1q9VG8DpiHOfEJnvSKpVmz2wVnvJPpYOsO06o9g0r3RHcn2ZOG7r3RHeYrSwG8rmIpHOuZOT7emIpXKwSwT8rbsx8xvZOg7rbsxeYrSwg8r5B0OqtZOs7r5B0eYrSws8rUwpcyjZO57rUwpeYrSw58
