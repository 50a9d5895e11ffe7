# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 날씨 위젯의 현재 기온은 3°이다
        screen: { package: com.teslacoilsw.launcher, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>°, id: widget_temperature, withoutId: { pattern: <value>°, path: RelativeLayout/LinearLayout/TextView } }, compare: =, value: "3", decimal: . }
        cues: [ 오류, 에러, 실패, 수 없습니다, 수 없음, 문제가 발생, 다시 시도, 재시도, 연결 없음, 찾을 수 없, 만료, 중지, 중단, 응답하지 않, 데이터 없음, 정보 없음, 오프라인, 오래된 정보, 업데이트 필요, 로드 중, 불러오는 중 ]
        rowCues: [ 아님, 아닙니다, 없음, 없습니다, 불가, 이전, 어제, 내일, 체감, 영하, 예상 ]
        newText: ignored
        outline: pwX-...xTgEpIQU...xTVbpC88wiLZPWRpqh_UVUuoVTpa8qBph7xOerRPbyVg7xOgra5juv-7xQgeRPbUzUZPNip4oFsxyZPcjp9ScoBDuoVkpZZl...xTqbpRFnogNgniSpUKPPG3CMrSpy-ZPG3CMrWpdZcPG3CMrap-lvPG3CMrep8KHPG3CMripuQ2...0POzpcQE...0PVzpfs3...0PczpiXd...0Pjzpj80...0PqzpwUp...0PxzpE6R...LfggpAvm...4BBCpex0...4B8Cpjdc...4B-C
