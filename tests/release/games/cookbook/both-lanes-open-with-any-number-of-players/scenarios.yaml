scenarios:
  - name: two players take a lane each
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Dallas, Houston]]
    expect:
      allowed: [{claim: [Dallas, Houston]}]
