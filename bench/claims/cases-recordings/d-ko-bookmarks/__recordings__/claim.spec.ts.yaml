# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 북마크 목록에서 Google이 Picasa보다 위에 있다
        screen: { package: com.teslacoilsw.launcher, anchors: [] }
        predicates:
          - { is: before, target: { label: Google }, other: { label: Picasa }, side: above }
          - { is: visible, target: { label: Chrome 북마크 } }
        cues: [ 북마크 없음, 위젯을 로드할 수 없음, 로드 실패 ]
        rowCues: [ 안, 없음, 사용 불가, 삭제됨 ]
        newText: ignored
        outline: pwX-...xTgEpIQU...xTVbpC88wiLZPWRpqh_UVUuoVTpa8qBph7xOepRPbyVg7xOgpa5juv-7xQgpRPbUzUZPNip4oFsxyZPcjp9ScoBDuoVkeZZl...xTqbeRFnogNgniSeUKPPG3CMrSey-ZPG3CMrWedZcPG3CMrae-lvPG3CMree8KHPG3CMripuQ2...0POzpcQE...0PVzpfs3...0PczpiXd...0Pjzpj80...0PqzpwUp...0PxzpE6R...LfggpAvm...4BBCpex0...4B8Cpjdc...4B-C
