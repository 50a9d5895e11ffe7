# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Se ofrece el chino simplificado como idioma
        screen: { package: com.android.chrome, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Chino (simplificado)<or>Chino simplificado, id: app_language_prompt_radiobutton, withoutId: { pattern: Chino (simplificado)<or>Chino simplificado, path: RadioButton } } }
        cues: [ error, falló, fallo, no se pudo, no se ha podido, no se puede, salió mal, inténtalo de nuevo, reintentar, sin conexión, no encontrado, caducado, se detuvo, no responde, idioma no disponible, idioma no admitido, no compatible, ya no se ofrece, se ha retirado, no hay idiomas, sin idiomas, idioma eliminado ]
        rowCues: [ no, sin, nunca, no disponible, era, fue, próximamente, retirado, eliminado, inhabilitado, tradicional ]
        newText: ignored
        outline: pOonPG3jSZepPIBVWh7xUgpA8BJcYmtHmpA8BKlg7xllpOsc9ZO7xlneE6BJcYmtHtraE0Klg7xlsrE6B9ZO7xlupNrW...VYT0pYrFqaegFl8pQwcIMUgF18
