scenarios:
  - name: a full hand takes no cards
    you: {hand: {red train: 12}}
    expect:
      refused: [{draw: train, by: hand-limit}]
  - name: the twelfth card ends the turn
    you: {hand: {red train: 11}}
    moves: [{draw: train}]
    expect: {turn: rival 1}
