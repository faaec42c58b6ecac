scenarios:
  - name: two in a turn
    display: {wild: 2}
    moves: [{take: wild}, {take: wild}]
    expect: {hand: {wild: 2}}
