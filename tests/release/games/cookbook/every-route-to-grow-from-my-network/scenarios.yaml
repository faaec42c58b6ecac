scenarios:
  - name: the first route may be anywhere
    you: {hand: {wild: 1}}
    expect:
      allowed: [{claim: [Dallas, Houston]}]
  - name: the next must touch it
    you: {routes: [[Seattle, Vancouver]], hand: {wild: 1}}
    expect:
      allowed: [{claim: [Portland, Seattle]}]
      refused: [{claim: [Dallas, Houston], by: one-network}]
