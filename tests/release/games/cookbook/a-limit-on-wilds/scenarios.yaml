scenarios:
  - name: two wilds, but not three
    you: {hand: {red train: 1, wild: 3}}
    expect:
      allowed: [{claim: [Chicago, Duluth], pay: {red train: 1, wild: 2}}]
      refused: [{claim: [Chicago, Duluth], pay: {wild: 3}, by: few-wilds}]
