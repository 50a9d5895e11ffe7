# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: La opción Otra está en la sección de cuentas de terceros
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: under, target: { label: Otra }, heading: { label: Cuentas de terceros } }
        cues: [ error, falló, fallo, no se pudo, no se puede, imposible, salió mal, inténtalo de nuevo, reintentar, sin conexión, no encontrado, caducado, se detuvo, no responde, no compatible, no hay cuentas, cuentas no disponibles, cuentas desactivadas, no permitido, opción eliminada, acceso denegado ]
        rowCues: [ no, sin, nunca, no disponible, estaba, eliminada, oculta, movida ]
        newText: ignored
        outline: pfy4...LDFGpa-A...YfdGpxdSPG3iMgKp1z1PG3iMIOequoPG3iMgUeT-zPG3iMHYp45qPG3iMgdpAMjPG3iMSh
