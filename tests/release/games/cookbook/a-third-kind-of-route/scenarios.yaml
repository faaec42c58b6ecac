scenarios:
  - name: an airship route needs a mast of yours, and airship cards
    you:
      buildings: {mast: [Hazel]}
      hand: {white airship: 4, white train: 3}
    rivals:
      - buildings: {mast: [Alder]}
    expect:
      allowed: [{claim: [Fir, Hazel], pay: {white airship: 3}}]
      refused:
        - {claim: [Fir, Hazel], pay: {white train: 3}, by: airship-routes}
        - {claim: [Alder, Fir], by: moorings}
        - {build: mast, at: Alder, by: mast-site}
        - {build: mast, at: Fir, pay: {white airship: 2}, by: mast-cost}
  - name: a headwind costs one more card
    you:
      buildings: {mast: [Fir]}
      hand: {red airship: 4}
    top-cards: [red airship, green airship]
    moves: [{claim: [Fir, Hazel]}, {pay: {red airship: 1}}]
    expect: {hand: {}, pieces: {airship: 5}}
  - name: a mast scores for its airship routes, and a ticket may go by any kind of route
    you:
      routes: [[Fir, Hazel], [Fir, Oak], [Elm, Fir]]
      tickets: [[Elm, Hazel]]
      buildings: {mast: [Fir]}
    expect:
      sheet: {mast-points: 6}
      score: 27    # 4 + 7 + 7 for routes, 7 for the ticket, 6 for the mast, and -4 for the harbor
  - name: any kind of piece is exchanged for any other
    you: {pieces: {train: 8, ship: 8, airship: 2}}
    moves: [{exchange: {ship: 3}, for: airship}]
    expect:
      pieces: {train: 8, ship: 5, airship: 5}
      sheet: {exchange: -3}
