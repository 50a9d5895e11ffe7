# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: होम स्क्रीन पर तारीख 14 मई दिख रही है
        screen: { package: com.google.android.apps.nexuslauncher, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>14 मई<words><or><words>मई 14<words> } }
          - { is: visible, target: { label: होम } }
        cues: [ त्रुटि, गड़बड़ी, विफल, असफल, नहीं हो सका, नहीं किया जा सका, असमर्थ, कुछ गलत, फिर से कोशिश, पुनः प्रयास, कनेक्शन नहीं, नहीं मिला, समय समाप्त, रुक गया, बंद हो गया, गलत तारीख, तारीख गलत, तारीख सेट करें, तारीख उपलब्ध नहीं, काम नहीं कर रहा, लोड हो रहा ]
        rowCues: [ नहीं, न, मत, कभी नहीं, अनुपलब्ध, था, थी, कल, पिछली, गलत, तक ]
        newText: ignored
        outline: e-WA6Sf50hEe7f9...Lfggpf2e...YfIzpogA...YfUzpEdR...YfgzpuQ2...Yfrzpv1f...Yf3zpWlXeVfifg6ponvRIwZtI6pQS7VIKRTw6pCcsmmhA736
