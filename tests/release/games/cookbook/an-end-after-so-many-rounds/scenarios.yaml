scenarios:
  - name: the rival still has a turn in round 20
    round: 20
    moves: [{draw: tickets}]
    expect: {over: false}
  - name: and that is the last
    round: 20
    moves: [{draw: tickets}, {draw: tickets}]
    expect: {over: true}
