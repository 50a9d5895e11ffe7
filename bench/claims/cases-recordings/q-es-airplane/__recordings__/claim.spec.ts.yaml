# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: el modo avión está desactivado
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: state, target: { label: Modo avión }, state: off }
        cues: [ error, falló, fallo, no se pudo, no se puede, imposible, salió mal, inténtalo de nuevo, reintentar, sin conexión, no encontrado, caducado, se detuvo, no responde, modo avión activado, modo avión está activado, modo avión activo, modo avión encendido, activando, no se guardó, ajustes no disponibles ]
        rowCues: [ no, sin, nunca, no disponible, estaba, activado, activo, encendido, habilitado ]
        newText: ignored
        outline: pz_ZK-5KHgIpYKt...01EEpTQ-PG3TuRSpAc3BVNTuQUpJEGPG3TuUYpAc3BVNTuQapgTIPG3TuPepAc3BVNTuQgrwf9PG3nvWlpycKPG3TuZppli-BVNTuNrpbNoPG3TuTvpli-BVNTuNxpP-FPG3TuO2phHLBVNTuO3pM5uPG3oMM8
