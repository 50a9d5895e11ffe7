# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 오후가 선택되어 있다
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: 오후 }, state: on }
        cues: [ 오류, 에러, 실패, 수 없, 못했, 문제가 발생, 다시 시도, 재시도, 연결 없음, 찾을 수 없, 만료, 중지, 중단, 응답하지 않, 잘못된 시간, 선택되지 않, 선택 해제, 오전으로 변경, 오전이 선택, 24시간 형식, 취소됨, 초기화 ]
        rowCues: [ 아님, 않, 없음, 안 됨, 불가, 사용할 수 없, 이전, 선택 안 됨, 해제, 꺼짐, 비활성 ]
        newText: ignored
        outline: pAoDw3kTFRWptli73vo1UcpBae...HQecptliLhjo1ocpXRAHnHFQ3cpmcTGxTmb3ae0s-U22mb3eptli...Yfbmptli...Yfklptli...YfVqptli...Yfsmptli...Yfyqptli...YfTuptli...Yf1uptli...YfVyptli...Yfb1ptli...Yfk3ptli...Yfs1ptli...Yfyyp1I78A8Q9O9pGbLlAqQ9s9pRoJWcwQ959
