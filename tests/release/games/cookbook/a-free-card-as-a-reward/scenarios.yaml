scenarios:
  - name: a long route gives a card back
    you: {hand: {white train: 5}}
    top-cards: [red train]
    moves: [{claim: [Denver, Phoenix]}]
    expect: {hand: {red train: 1}}
  - name: a shorter one does not
    you: {hand: {green train: 4}}
    moves: [{claim: [Denver, Helena]}]
    expect: {hand: {}}
