# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 날씨 위젯의 최저 기온은 영하 7도이다
        screen: { package: com.teslacoilsw.launcher, anchors: [] }
        predicates:
          - { is: number, target: { pattern: <value>°, id: widget_temperature_lo, withoutId: { pattern: <value>°, path: TextView:2 } }, compare: =, value: "-7", decimal: . }
        cues: [ 오류, 실패, 수 없습니다, 수 없음, 못했습니다, 문제가 발생, 다시 시도, 재시도, 연결 없음, 찾을 수 없음, 만료, 중지, 날씨 정보 없음, 데이터 없음, 업데이트 필요, 오래된 정보, 오프라인, 응답하지 않음, 로드 중, 위젯 로드 문제, 화씨 ]
        rowCues: [ 아님, 없음, 않음, 불가, 사용할 수 없음, 이전, 어제, 내일, 최고, 영상 ]
        newText: ignored
        outline: pwX-...xTgEpIQU...xTVbpC88wiLZPWRpqh_UVUuoVTpa8qBph7xOerRPbyVg7xOgea5juv-7xQgrRPbUzUZPNip4oFsxyZPcjp9ScoBDuoVkpZZl...xTqbpRFnogNgniSpUKPPG3CMrSpy-ZPG3CMrWpdZcPG3CMrap-lvPG3CMrep8KHPG3CMripuQ2...0POzpcQE...0PVzpfs3...0PczpiXd...0Pjzpj80...0PqzpwUp...0PxzpE6R...LfggpAvm...4BBCpex0...4B8Cpjdc...4B-C
