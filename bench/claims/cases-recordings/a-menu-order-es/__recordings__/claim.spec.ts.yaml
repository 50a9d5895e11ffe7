# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: En el menú, Descargas aparece antes que Marcadores
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: before, target: { label: Descargas }, other: { label: Marcadores } }
        cues: [ error, falló, fallo, no se pudo, no se ha podido, no se puede, imposible, salió mal, ha ido mal, inténtalo de nuevo, reintentar, sin conexión, no encontrado, caducado, expirado, se detuvo, se ha detenido, no responde, menú no disponible, vuelve a intentarlo, sin internet, dejó de funcionar ]
        rowCues: [ no, sin, nunca, no disponible, era, estaba, oculto, eliminado, inhabilitado ]
        newText: ignored
        outline: p8Ce8NBykcJpcDxIqzykkJpI80__jykrJppRKBXEykzJpPZ74YPyk7JplB2cnICMjOpsCOPG3WsrTpAxKcnICMjap5U_cnICMqfeBrocnICMlmeXZQcnICMlrpSxacnICMlwpBhwcnICMj3pV4DcnICMo8
