scenarios:
  - name: a bridge takes one more card
    you: {hand: {red train: 3, blue train: 1}}
    expect:
      allowed: [{claim: [Chicago, Duluth], pay: {red train: 3, blue train: 1}}]
      refused: [{claim: [Chicago, Duluth], pay: {red train: 3}, by: toll-card}]
  - name: and three points
    you: {routes: [[Chicago, Duluth], [Duluth, Omaha]]}
    expect: {sheet: {route-points: 6, toll-points: -3}}
