# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: يظهر طلب إذن لتطبيق YouTube لتسجيل الصوت
        screen: { package: com.google.android.permissioncontroller, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: <words>YouTube بتسجيل الصوت<words><or><words>YouTube لتسجيل الصوت<words><or><words>YouTube تسجيل الصوت<words> } }
        cues: [ خطأ, فشل, تعذر, تعذّر, يتعذر, لا يمكن, غير قادر, حدثت مشكلة, حاول مرة أخرى, إعادة المحاولة, لا يوجد اتصال, لم يتم العثور, انتهت الصلاحية, توقف, تم رفض الإذن, تم منح الإذن, تم إلغاء الطلب, لا يستجيب, محظور ]
        rowCues: [ لا, ليس, لم, لن, غير متاح, كان, تم رفض, تم منح, تم السماح, ملغى ]
        newText: ignored
        outline: e7U3DyE7xgnpEr6Dc5A-gtpaka6WZA-gzpPkzM5oA-g5
