# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: HESAP EKLE düğmesi Anahtar alanının altında
        screen: { package: com.fortinet.android.ftm, anchors: [] }
        predicates:
          - { is: before, target: { label: Anahtar, id: editTextSecretKey, role: input, withoutId: { label: Anahtar, role: input, path: EditText } }, other: { label: HESAP EKLE }, side: above }
        cues: [ hata oluştu, yanit vermiyor, yüklenemedi ]
        rowCues: [ değil, yok, kullanilamiyor, asla ]
        newText: ignored
        outline: pjoq...LDFFpFNR...YfaFp1z1JxmHQgLpaumE4FmLgQepi8q9wmLgVeOBK2DJopgb
