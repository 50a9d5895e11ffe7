# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: दोबारा कोशिश करने का बटन दिख रहा है
        screen: { package: com.google.android.tts, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: फिर से कोशिश करें<or>दोबारा कोशिश करें<or>फिर कोशिश करें<or>पुनः प्रयास करें } }
        cues: [ गड़बड़ी, त्रुटि, विफल, असफल, नहीं हो सका, नहीं किया जा सका, असमर्थ, कुछ गलत, पुनः प्रयास, कनेक्शन नहीं, नहीं मिला, समय खत्म, समाप्त, बंद हो गया, रुक गया, काम नहीं कर रहा, उपलब्ध नहीं, अनुमति नहीं, कोशिश न करें, कोशिश नहीं कर सकते, सीमा पूरी ]
        rowCues: [ मत, कभी नहीं, अनुपलब्ध, था, बंद, अक्षम ]
        newText: ignored
        outline: podg4mW2CgipFt4_Oml7grrUp2ovb0Pgze_WkV-F8Sg2pw8DLtz0Pg7
