# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: se invita al usuario a registrarse
        screen: { package: com.zillow.android.zillowmap, anchors: [] }
        predicates:
          - { is: visible, target: { pattern: Crear una cuenta<or>Regístrate<or>Registrarse } }
        cues: [ cuenta creada, cerrar sesión, registro cerrado, registro no disponible, algo salió mal ]
        rowCues: [ no, nunca, no se puede, no disponible, era, cerrado ]
        outline: pTkkTbcTuMDp6KDw3k7xgcrnISzhS7xgfeUx69NJA-gjpYE2VWhZPg2prFX...fNF8peWw...fNS8pWFo...fNg8phhB...fNt8pIrN...fN68
