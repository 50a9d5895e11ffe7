# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: 타이머 탭이 선택되어 있다
        screen: { package: com.google.android.deskclock, anchors: [] }
        predicates:
          - { is: state, target: { label: 타이머 }, state: selected }
        cues: [ 응답하지 않음, 중지됨, 오류 발생 ]
        rowCues: [ 안, 없음, 사용 불가, 선택 안됨 ]
        newText: ignored
        outline: pdgD4r4YfIDp9qc1q9VG8DpCV7D77YfgLptliDH_o9PVptlia7Jo9gVptlit5vo9wVptliehmo9Pcptli_k_o9gcptliaC5o9wcptliI99o9Pjptli7q4o9gjptlibBbo9wjptliXLao9PrptliC5fo9grpa5PiH8o9wrrBxwcn2ZOG7rBxweYrSwG8rj80HOuZOT7rj80eYrSwT8rdgD8xvZOg7edgDXKwSwg8ro5uOqtZOs7ro5ueYrSws8rAwicyjZO57rAwieYrSw58
