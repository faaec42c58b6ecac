scenarios:
  - name: not in round 1
    you: {hand: {wild: 1}}
    expect:
      refused: [{claim: [Dallas, Houston], by: slow-start}]
  - name: but in round 2
    round: 2
    you: {hand: {wild: 1}}
    expect:
      allowed: [{claim: [Dallas, Houston]}]
