# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: five tickets are dealt and at least two kept, and the others leave the game
    setup: true
    moves: [{keep: 2}, {keep: 2}, {draw: tickets, keep: 1}]
    expect:
      ticket-piles: {tickets: 33}    # 46 less 5, 5 and 3
      pieces: {train: 40}

  - name: with two players the second lane closes, but the two routes from Kreuzlingen to Germany are no double
    you: {hand: {yellow train: 1, white train: 1}}
    rivals:
      - routes: [[Bern, Fribourg, orange], [Kreuzlingen, Deutschland, orange]]
    expect:
      allowed: [{claim: [Kreuzlingen, Deutschland, white]}]
      refused: [{claim: [Bern, Fribourg, yellow], by: small-double}]

  - name: with three the second lane stays open
    players: 3
    you: {hand: {yellow train: 1}}
    rivals:
      - routes: [[Bern, Fribourg, orange]]
    expect:
      allowed: [{claim: [Bern, Fribourg, yellow]}]

  # Wilds
  - name: a face-up wild is one pick
    display: {wild: 2}
    moves: [{take: wild}, {take: wild}]
    expect: {hand: {wild: 2}}

  - name: wilds pay only on tunnels
    you: {hand: {purple train: 1, wild: 1}}
    expect:
      allowed: [{claim: [Chur, Davos], pay: {purple train: 1, wild: 1}}]
      refused: [{claim: [Baden, Olten], pay: {purple train: 1, wild: 1}, by: no-wilds}]

  - name: a tunnel costs one more for each revealed card that matches
    you: {hand: {purple train: 3, wild: 1}}
    top-cards: [purple train, wild, red train]
    moves: [{claim: [Chur, Davos], pay: {purple train: 2}}]
    expect:
      allowed: [{pay: {purple train: 1, wild: 1}}]
      refused: [{pay: {purple train: 1}, by: tunnels}]

  # Countries
  - name: a ticket to the countries scores the best that is joined
    you:    # Italia is worth 5, and Österreich 3
      routes: [[Chur, Davos], [Davos, Italia], [Davos, Österreich]]
      tickets: [[Chur, Italia]]
    expect:
      sheet: {tickets: 5}

  - name: with none joined it loses the lowest
    you: {tickets: [[Chur, Italia]]}
    expect:
      sheet: {tickets: -3}

  - name: both copies of a country's ticket score
    you:
      routes: [[Davos, Italia], [Davos, Österreich]]
      tickets: [[Italia, Österreich], [Italia, Österreich]]
    expect:
      sheet: {tickets: 12}

  - name: routes into a country don't join there, for a ticket or for the longest path
    you:
      routes: [[Schaffhausen, Deutschland], [Deutschland, St. Gallen]]
      tickets: [[Schaffhausen, St. Gallen]]
    rivals:
      - routes: [[Bern, Interlaken]]
    expect:
      sheet: {tickets: -4, longest: 0}    # a path of 2, against 3
