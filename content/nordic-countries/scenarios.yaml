# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: five tickets are dealt and at least two kept, and the others leave the game
    setup: true
    moves: [{keep: 2}, {keep: 2}]
    expect:
      ticket-piles: {tickets: 36}    # 46 less two deals of 5
      pieces: {train: 40}

  - name: tickets refused later leave the game too
    moves: [{draw: tickets, keep: 1}]
    expect:
      ticket-piles: {tickets: 43}

  - name: with two players the second lane closes
    you: {hand: {red train: 1}}
    rivals:
      - routes: [[Norrköping, Stockholm, orange]]
    expect:
      refused: [{claim: [Norrköping, Stockholm, red], by: small-double}]

  - name: with three it stays open
    players: 3
    you: {hand: {red train: 1}}
    rivals:
      - routes: [[Norrköping, Stockholm, orange]]
    expect:
      allowed: [{claim: [Norrköping, Stockholm, red]}]

  # Wilds
  - name: a face-up wild is one pick, and three of them stay on display
    display: {wild: 2, red train: 3}
    top-cards: [wild, blue train]
    moves: [{take: red train}, {take: wild}]
    expect:
      hand: {red train: 1, wild: 1}
      display: {wild: 2, red train: 2, blue train: 1}

  - name: wilds pay on ferries and tunnels, and on nothing else
    you: {hand: {red train: 3, wild: 3}}
    expect:
      allowed:
        - {claim: [Helsinki, Imatra], pay: {red train: 3}}
        - {claim: [Ålborg, Kristiansand], pay: {wild: 2}}
        - {claim: [Lillehammer, Oslo], pay: {wild: 2}}
      refused: [{claim: [Helsinki, Imatra], pay: {red train: 2, wild: 1}, by: no-wilds}]

  - name: a ferry takes a wild for each locomotive, or any three cards in its place
    you: {hand: {red train: 2, blue train: 1, green train: 1, black train: 1, wild: 1}}
    expect:    # red, of length 2, with 1 locomotive
      allowed:
        - {claim: [Ålborg, Kristiansand], pay: {red train: 1, wild: 1}}
        - {claim: [Ålborg, Kristiansand], pay: {red train: 1, blue train: 1, green train: 1, black train: 1}}
      refused:
        - {claim: [Ålborg, Kristiansand], pay: {red train: 2}, by: ferries}
        - {claim: [Ålborg, Kristiansand], pay: {red train: 1, blue train: 1, green train: 1}}
        - {claim: [Lillehammer, Oslo]}    # three cards are no wild on a tunnel

  - name: a tunnel costs one more for each revealed card that matches
    you: {hand: {purple train: 3}}
    top-cards: [purple train, red train, red train]
    moves: [{claim: [Lillehammer, Oslo], pay: {purple train: 2}}, {pay: {purple train: 1}}]
    expect: {hand: {}, routes: [[Lillehammer, Oslo]]}

  # Murmansk to Lieksa
  - name: any four cards replace one, wilds among them, and the route scores 27
    you: {hand: {green train: 7, red train: 3, blue train: 3, wild: 2}}
    moves: [{claim: [Murmansk, Lieksa], pay: {green train: 7, red train: 3, blue train: 3, wild: 2}}]
    expect: {hand: {}, score: 27}

  - name: a wild alone replaces nothing there
    you: {hand: {green train: 8, wild: 3}}
    expect:
      refused: [{claim: [Murmansk, Lieksa], pay: {green train: 8, wild: 1}, by: no-wilds}]

  # The end
  - name: the most completed tickets score 10, and the longest path nothing
    you:
      routes: [[Örebro, Oslo], [Örebro, Stockholm]]
      tickets: [[Oslo, Stockholm]]
    rivals:
      - routes: [[Kirkenes, Rovaniemi]]
    expect:
      scores: [18, 10]    # 2 + 2 + 4 + 10, against 10 for the route

  - name: the longest path still breaks a tie
    you: {routes: [[Kajaani, Lieksa], [Helsinki, Lahti]]}
    rivals:
      - routes: [[Kajaani, Oulu]]
    expect: {scores: [2, 2], winner: rival 1}

  - name: it is the longest among those who tie, whoever else has a longer one
    you: {routes: [[Kajaani, Lieksa], [Helsinki, Lahti]]}
    rivals:
      - routes: [[Kajaani, Oulu]]
      - {routes: [[Göteborg, Norrköping]], tickets: [[Ålborg, Umeå]]}
    expect: {scores: [2, 2, -7], winner: rival 1}
