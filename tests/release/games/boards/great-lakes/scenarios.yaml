# yaml-language-server: $schema=../../schemas/scenarios.schema.json
# A player who has built no harbor starts 12 down: 4 for each of the three.
scenarios:
  # Claiming routes
  - name: each kind of route takes its own kind of card
    you:    # Duluth and Thunder Bay have a black train route of 5, and a yellow ship route of 4
      hand: {black train: 5, black double ship: 3, yellow train: 4, yellow double ship: 2, yellow ship: 1}
    expect:
      allowed:
        - {claim: [Duluth, Thunder Bay, train], pay: {black train: 5}}
        - {claim: [Duluth, Thunder Bay, ship], pay: {yellow double ship: 2}}
      refused:
        - {claim: [Duluth, Thunder Bay, train], pay: {black double ship: 3}, by: train-routes}
        - {claim: [Duluth, Thunder Bay, ship], pay: {yellow train: 4}, by: ship-routes}
        - {claim: [Duluth, Thunder Bay, ship], pay: {yellow double ship: 2, yellow ship: 1}, by: ship-routes}

  - name: routes score by length
    you: {routes: [[Cleveland, New York], [Ottawa, Sudbury], [Buffalo, Toronto]]}
    expect:
      sheet: {route-points: 46}    # 27 for length 9, 18 for 7, and 1 for 1
      score: 34

  - name: a train route and a ship route between the same cities are not a double route
    you:
      routes: [[Muskegon, Traverse City, train]]
      hand: {wild: 3}
    expect:
      allowed: [{claim: [Muskegon, Traverse City, ship]}]

  - name: with four players the second lane is open, but not to the owner of the first
    players: 4
    you:
      routes: [[Chicago, South Bend]]
      hand: {wild: 1}
    rivals:
      - routes: [[Montreal, Ottawa]]
    expect:
      allowed: [{claim: [Montreal, Ottawa]}]
      refused: [{claim: [Chicago, South Bend], by: own-double}]

  - name: with three players the second lane closes
    players: 3
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Montreal, Ottawa]]
    expect:
      refused: [{claim: [Montreal, Ottawa], by: small-double}]

  # Taking cards
  - name: a face-up wild can't be the second card
    display: [wild, red ship]
    moves: [{draw: ship}]
    expect:
      allowed: [{take: red ship}]
      refused: [{take: wild, by: wild-pick}]

  - name: a third wild clears the display
    display: {wild: 2, red train: 4}
    top-cards: {wild: 1, green train: 3, green ship: 3}
    moves: [{take: red train}]
    expect:
      display: {green train: 3, green ship: 3}

  # Harbors
  - name: a harbor needs a free port that you reach, and four anchors of one color
    you:
      routes: [[Chicago, Madison], [Buffalo, Toronto]]
      hand: {white anchor train: 2, white ship: 2, white double ship: 1}
    rivals:
      - buildings: {harbor: [Buffalo]}
    expect:
      allowed: [{build: harbor, at: Chicago, pay: {white anchor train: 2, white ship: 2}}]
      refused:
        - {build: harbor, at: Chicago, pay: {white anchor train: 2, white double ship: 1}, by: harbor-cost}
        - {build: harbor, at: Madison, by: harbor-site}
        - {build: harbor, at: Detroit, by: harbor-site}
        - {build: harbor, at: Buffalo, by: harbor-site}

  - name: a harbor scores 10 a ticket here, and at most 30
    you:
      routes:
        - [Green Bay, Milwaukee]
        - [Milwaukee, Chicago]
        - [Chicago, South Bend]
        - [South Bend, Detroit]
        - [Detroit, Toronto]
        - [Toronto, Kingston]
        - [Kingston, Montreal]
      tickets: [[Chicago, Green Bay], [Chicago, Detroit], [Chicago, Toronto], [Chicago, Montreal], [Detroit, Duluth]]
      buildings: {harbor: [Chicago, Detroit]}
    expect:
      sheet:
        route-points: 34    # 4 + 1 + 1 + 7 + 10 + 7 + 4
        tickets: 26    # 5 + 6 + 11 + 16 - 12
        harbor-points: 40    # 30 for Chicago's four, and 10 for Detroit's one
        unbuilt-harbors: -4
      score: 96

  # Exchanging pieces
  - name: each piece exchanged loses a point
    you: {pieces: {train: 27, ship: 23}}
    moves: [{exchange: {train: 2}, for: ship}]
    expect:
      pieces: {train: 25, ship: 25}
      sheet: {exchange: -2}

  - name: an exchange takes no more than the box has
    you: {pieces: {train: 27, ship: 23}}    # of 33 and 32
    expect:
      allowed: [{exchange: {ship: 6}, for: train}]
      refused: [{exchange: {ship: 7}, for: train}]

  # The end
  - name: at six pieces everyone, that player too, has two more turns
    you: {hand: {wild: 1}, pieces: {train: 1, ship: 6}}
    moves:
      - {claim: [Montreal, Ottawa]}
      - {draw: tickets}    # the rival
      - {draw: tickets}    # you
      - {draw: tickets}
      - {draw: tickets}
    expect: {over: true}
