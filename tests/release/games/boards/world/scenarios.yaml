# yaml-language-server: $schema=../../schemas/scenarios.schema.json
# A player who has built no harbor starts 12 down: 4 for each of the three.
scenarios:
  # Claiming routes
  - name: a train route takes train cards of its color, or wilds
    you:
      hand: {green train: 2, green anchor train: 1, red train: 2, green ship: 2, wild: 1}
    expect:
      allowed:
        - {claim: [Athina, Hamburg], pay: {green train: 1, green anchor train: 1}}
        - {claim: [Athina, Hamburg], pay: {green train: 1, wild: 1}}
        - {claim: [Athina, Tehran], pay: {red train: 2}}    # gray takes any one color
      refused:
        - {claim: [Athina, Hamburg], pay: {red train: 2}, by: train-routes}
        - {claim: [Athina, Hamburg], pay: {green ship: 2}, by: train-routes}
        - {claim: [Athina, Tehran], pay: {red train: 1, green train: 1}, by: train-routes}

  - name: a double ship covers two spaces or one, and a wild just one
    you:
      hand: {red double ship: 3, red ship: 2, wild: 1}
    expect:
      allowed:
        - {claim: [Honolulu, Tokyo], pay: {red double ship: 2, red ship: 1}}    # length 5
        - {claim: [Honolulu, Tokyo], pay: {red double ship: 3}}
        - {claim: [Honolulu, Tokyo], pay: {red double ship: 2, wild: 1}}
      refused:
        - {claim: [Bangkok, Manila], pay: {wild: 1}, by: ship-routes}    # length 2
        - {claim: [Bangkok, Manila], pay: {red double ship: 1, red ship: 1}, by: ship-routes}    # one is spare

  - name: a pair route takes two cards of one color for each space
    you:
      hand: {red train: 4, green train: 2}
    expect:
      allowed:
        - {claim: [Lahore, Tehran], pay: {red train: 2, green train: 2}}
        - {claim: [Lahore, Tehran], pay: {red train: 4}}
      refused:
        - {claim: [Lahore, Tehran], pay: {red train: 2}, by: pair-routes}
        - {claim: [Lahore, Tehran], pay: {red train: 3, green train: 1}, by: pair-routes}

  - name: a route scores and uses pieces by its spaces, not its cards
    you:
      routes: [[Anchorage, Tiksi]]
      hand: {red train: 4}
      pieces: {train: 20}
    moves:
      - {claim: [Lahore, Tehran]}
    expect:
      sheet: {route-points: 23}    # 21 for length 8, and 2 for length 2
      pieces: {train: 18}

  - name: with four players the second lane is open, but not to the owner of the first
    players: 4
    you:
      routes: [[Lahore, Mumbai, black]]
      hand: {wild: 1}
    rivals:
      - routes: [[Lagos, Luanda, purple]]
    expect:
      allowed: [{claim: [Lagos, Luanda, yellow]}]
      refused: [{claim: [Lahore, Mumbai, green], by: own-double}]

  - name: with three players the second lane closes
    players: 3
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Lagos, Luanda, purple]]
    expect:
      refused: [{claim: [Lagos, Luanda, yellow], by: small-double}]

  # Taking cards
  - name: a face-up wild is the whole turn
    display: [wild]
    moves: [{take: wild}]
    expect: {hand: {wild: 1}, turn: rival 1}

  - name: a blind wild is one card, and a face-up wild can't be the second
    display: [wild]
    top-cards: [wild]
    moves: [{draw: train}]
    expect:
      allowed: [{draw: ship}]
      refused: [{take: wild, by: wild-pick}]

  - name: a third wild clears the display, and three of each deck are turned up
    display: {wild: 2, red ship: 4}
    top-cards: {wild: 1, black train: 3, white double ship: 3}
    moves: [{take: red ship, refill: train}]
    expect:
      display: {black train: 3, white double ship: 3}

  # Harbors
  - name: a harbor needs a port that you reach and that has none
    you:
      routes: [[Bangkok, Manila], [Lahore, Mumbai]]
      hand: {wild: 4}
    rivals:
      - buildings: {harbor: [Bangkok]}
    expect:
      allowed: [{build: harbor, at: Manila}]
      refused:
        - {build: harbor, at: Lahore, by: harbor-site}
        - {build: harbor, at: Tokyo, by: harbor-site}
        - {build: harbor, at: Bangkok, by: harbor-site}

  - name: a harbor costs two trains and two ships of one color, all with the anchor
    you:
      routes: [[Bangkok, Manila]]
      hand: {red anchor train: 3, red train: 2, red ship: 2, green ship: 2, wild: 1}
    expect:
      allowed:
        - {build: harbor, at: Manila, pay: {red anchor train: 2, red ship: 2}}
        - {build: harbor, at: Manila, pay: {red anchor train: 2, red ship: 1, wild: 1}}
      refused:
        - {build: harbor, at: Manila, pay: {red train: 2, red ship: 2}, by: harbor-cost}
        - {build: harbor, at: Manila, pay: {red anchor train: 2, green ship: 2}, by: harbor-cost}
        - {build: harbor, at: Manila, pay: {red anchor train: 3, red ship: 1}, by: harbor-cost}

  - name: a harbor scores for the completed tickets that name its city
    you:
      routes: [[Bangkok, Manila], [Manila, Tokyo], [Honolulu, Tokyo], [Honolulu, Port Moresby], [Port Moresby, Sydney]]
      tickets: [[Bangkok, Tokyo], [Sydney, Tokyo], [New York, Tokyo]]
      buildings: {harbor: [Tokyo, Bangkok]}
    expect:
      sheet:
        route-points: 22    # 2 + 2 + 10 + 4 + 4
        tickets: 2    # 6 + 11 - 15
        harbor-points: 50    # 30 for Tokyo's two, and 20 for Bangkok's one
        unbuilt-harbors: -4
      score: 70

  # Exchanging pieces
  - name: each piece exchanged loses a point
    you: {pieces: {train: 20, ship: 40}}
    moves: [{exchange: {ship: 3}, for: train}]
    expect:
      pieces: {train: 23, ship: 37}
      score: -15

  # Tours
  - name: a tour in order wins its high value
    you:
      routes: [[Casablanca, Al-Qahira], [Al-Qahira, Tehran]]
      tickets: [[Casablanca, Al-Qahira, Tehran]]
    expect: {sheet: {tours: 9}}

  - name: a tour that is only joined wins its low value, and still counts for a harbor
    you:    # Tehran comes before Al-Qahira, and the way back would reuse a route
      routes: [[Casablanca, Marseille], [Marseille, Athina], [Athina, Tehran], [Tehran, Al-Qahira]]
      tickets: [[Casablanca, Al-Qahira, Tehran]]
      buildings: {harbor: [Al-Qahira]}
    expect: {sheet: {tours: 6, harbor-points: 20}}

  - name: a tour that is not joined loses its penalty
    you:
      routes: [[Casablanca, Al-Qahira]]
      tickets: [[Casablanca, Al-Qahira, Tehran]]
    expect: {sheet: {tours: -15}}

  # The end
  - name: at six pieces everyone has two more turns
    players: 3
    you: {hand: {wild: 1}, pieces: {train: 3, ship: 4}}
    moves: [{claim: [Lagos, Luanda]}]
    expect: {turns-left: 6}

  - name: at seven pieces the game goes on
    you: {hand: {wild: 1}, pieces: {train: 4, ship: 4}}
    moves: [{claim: [Lagos, Luanda]}]
    expect: {turns-left: unlimited}

  - name: a tie is shared
    you: {routes: [[Bangkok, Manila]]}
    rivals:
      - routes: [[Lagos, Luanda], [Lahore, Mumbai]]
    expect:
      scores: [-10, -10]
      winner: [you, rival 1]
