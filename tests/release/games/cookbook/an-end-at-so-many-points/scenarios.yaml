scenarios:
  - name: from 30 to 40
    you:
      routes: [[Helena, Seattle], [Duluth, Helena]]
      hand: {white train: 5}
    moves: [{claim: [Denver, Phoenix]}]
    expect: {turns-left: 2}
