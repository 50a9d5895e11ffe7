# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: la fecha es viernes 16 de mayo
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: "vie, 16 de mayo<words><or>vie., 16 de mayo<words><or>vie 16 de mayo<words><or>vie, 16 may<words><or>viernes 16 de mayo<words>" } }
        cues: [ error, falló, fallo, no se pudo, no se ha podido, no se puede, salió mal, inténtalo de nuevo, reintentar, sin conexión, no encontrado, caducado, se detuvo, no responde, fecha incorrecta, fecha no válida, fecha no disponible, fecha desconocida, sin fecha, desactualizada, sin sincronizar, ajusta la fecha ]
        rowCues: [ no, sin, nunca, no disponible, era, fue, ayer, mañana, incorrecta, anterior, próxima alarma ]
        newText: ignored
        outline: pLkk4r4YfHFpiY_1q9VG9FrZGZfEJnvULenzn2wVnvJQpPGqO06o9g0pMaTcn2ZOG7pMaTeYrSwG9pLkkHOuZOT7pLkkXKwSwT9p1Wq8xvZOg7p1WqeYrSwg9pRGVOqtZOs7pRGVeYrSws9pMn7cyjZO57pMn7eYrSw59
