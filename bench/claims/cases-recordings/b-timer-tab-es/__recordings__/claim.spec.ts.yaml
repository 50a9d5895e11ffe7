# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: el temporizador está a cero
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: 00h 00m 00s<or>0h 0m 0s<or>00:00:00<or>0:00:00<or>00 h 00 min 00 s<or>0 h 0 min 0 s } }
          - { is: state, target: { label: Temporizador }, state: selected }
        cues: [ error, falló, fallo, no se pudo, no se ha podido, no se puede, imposible, salió mal, ha ido mal, inténtalo de nuevo, reintentar, sin conexión, no encontrado, caducado, expirado, se detuvo, se ha detenido, no responde, en marcha, en curso, temporizador iniciado, tiempo restante, en pausa ]
        rowCues: [ no, sin, nunca, no disponible, era, estaba, restante, quedan, anterior ]
        newText: ignored
        outline: p1Wq4r4YfIDpiY_1q9VG8DepBfD77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrrMaTcn2ZOG7rMaTeYrSwG8rLkkHOuZOT7rLkkeYrSwT8r1Wq8xvZOg7e1WqXKwSwg8rRGVOqtZOs7rRGVeYrSws8rMn7cyjZO57rMn7eYrSw58
