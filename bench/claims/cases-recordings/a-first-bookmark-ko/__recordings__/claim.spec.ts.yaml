# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 북마크 목록의 첫 번째 사이트는 Facebook이다
        screen: { package: com.teslacoilsw.launcher, anchors: [] }
        predicates:
          - { is: position, target: { id: title, after: { label: 모바일 북마크 }, withoutId: { path: ListView/LinearLayout/TextView, after: { label: 모바일 북마크 } } }, place: 1, pattern: Facebook, inView: true }
          - { is: visible, target: { pattern: <words>북마크, id: title, withoutId: { pattern: <words>북마크, path: TextView } } }
        cues: [ 오류, 에러, 실패, 수 없, 못했, 문제가 발생, 다시 시도, 재시도, 연결 없음, 찾을 수 없, 만료, 중지, 중단, 북마크 없음, 북마크가 없습니다, 북마크 삭제됨, 위젯 로드 중, 응답하지 않, 로그인 필요 ]
        rowCues: [ 아님, 않, 없음, 안 됨, 불가, 사용할 수 없, 이전, 삭제됨, 제거됨, 숨김, 폴더 ]
        newText: ignored
        outline: pwX-...xTgEpIQU...xTVbpC88wiLZPWRpqh_UVUuoVTpa8qBph7xOepRPbyVg7xOgpa5juv-7xQgpRPbUzUZPNip4oFsxyZPcjp9ScoBDuoVkpZZl...xTqbrRFnogNgniSeUKPPG3CMrSey-ZPG3CMrWpdZcPG3CMrap-lvPG3CMrep8KHPG3CMripuQ2...0POzpcQE...0PVzpfs3...0PczpiXd...0Pjzpj80...0PqzpwUp...0PxzpE6R...LfggpAvm...4BBCpex0...4B8Cpjdc...4B-C
