# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 날씨 위젯의 현재 기온이 3°로 표시된다
        screen: { package: com.teslacoilsw.launcher, anchors: [] }
        predicates:
          - { is: number, target: { id: widget_temperature, withoutId: { pattern: <n>°, path: RelativeLayout/LinearLayout/TextView } }, compare: =, value: "3", decimal: . }
        cues: [ 날씨를 불러올 수 없음, 날씨 정보 없음, 위젯 로드 중 문제 발생 ]
        rowCues: [ 아님, 없음, 불가, 어제, 체감 ]
        newText: ignored
        outline: pwX-...xTgEpIQU...xTVbpC88wiLZPWRpqh_UVUuoVTpa8qBph7xOerRPbyVg7xOgra5juv-7xQgeRPbUzUZPNip4oFsxyZPcjp9ScoBDuoVkpZZl...xTqbpRFnogNgniSpUKPPG3CMrSpy-ZPG3CMrWpdZcPG3CMrap-lvPG3CMrep8KHPG3CMripuQ2...0POzpcQE...0PVzpfs3...0PczpiXd...0Pjzpj80...0PqzpwUp...0PxzpE6R...LfggpAvm...4BBCpex0...4B8Cpjdc...4B-C
