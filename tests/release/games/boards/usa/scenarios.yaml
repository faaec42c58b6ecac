# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  # Claiming routes
  - name: a route takes cards of its color, or wilds
    you:
      hand: {red train: 3, blue train: 3, wild: 1}
    expect:
      allowed:
        - {claim: [Chicago, Duluth], pay: {red train: 3}}
        - {claim: [Chicago, Duluth], pay: {red train: 2, wild: 1}}
        - {claim: [Calgary, Vancouver], pay: {blue train: 3}}    # gray takes any one color
      refused:
        - {claim: [Chicago, Duluth], pay: {blue train: 3}, by: train-routes}
        - {claim: [Chicago, Duluth], pay: {red train: 2}, by: train-routes}
        - {claim: [Calgary, Vancouver], pay: {red train: 2, blue train: 1}, by: train-routes}

  - name: routes score by length
    you:    # of lengths 1 to 6
      routes:
        - [Atlanta, Nashville]
        - [Atlanta, Charleston]
        - [Chicago, Duluth]
        - [Calgary, Helena]
        - [Denver, Phoenix]
        - [El Paso, Houston]
    expect:
      sheet: {route-points: 39}    # 1 + 2 + 4 + 7 + 10 + 15
      pieces: {train: 24}

  - name: with four players the second lane is open, but not to the owner of the first
    players: 4
    you:
      routes: [[Dallas, Houston]]
      hand: {wild: 2}
    rivals:
      - routes: [[Boston, New York, red]]
    expect:
      allowed: [{claim: [Boston, New York, yellow]}]
      refused: [{claim: [Dallas, Houston], by: own-double}]

  - name: with three players the second lane closes
    players: 3
    you: {hand: {wild: 2}}
    rivals:
      - routes: [[Boston, New York, red]]
    expect:
      refused: [{claim: [Boston, New York, yellow], by: small-double}]

  # Taking cards
  - name: a face-up wild is the whole turn
    display: [wild]
    moves: [{take: wild}]
    expect: {hand: {wild: 1}, turn: rival 1}

  - name: a wild that has just been turned up can't be the second card
    display: [red train]
    top-cards: [wild]
    moves: [{take: red train}]
    expect:
      refused: [{take: wild, by: wild-pick}]

  - name: a third wild clears the display
    display: {wild: 2, red train: 3}
    top-cards: {wild: 1, blue train: 5}
    moves: [{take: red train}]
    expect:
      display: {blue train: 5}

  # Tickets
  - name: three tickets are drawn, and at least one is kept
    expect:
      allowed: [{draw: tickets, keep: 1}, {draw: tickets, keep: 3}]
      refused: [{draw: tickets, keep: 0}, {draw: tickets, keep: 4}]

  - name: a ticket wins its points if your own routes join its cities, and loses them if not
    you:
      routes: [[Denver, Santa Fe], [Santa Fe, El Paso], [Houston, Dallas], [Dallas, Oklahoma City]]
      tickets: [[Denver, El Paso], [Houston, Kansas City]]
    rivals:
      - routes: [[Oklahoma City, Kansas City]]
    expect:
      sheet: {tickets: -1}    # 4 - 5

  # The end
  - name: the longest path may cross a city twice, but may not reuse a route
    you:    # Nashville, Atlanta, Charleston, Raleigh and Atlanta again: 1 + 2 + 2 + 2
      routes: [[Nashville, Atlanta], [Atlanta, Charleston], [Charleston, Raleigh], [Raleigh, Atlanta]]
    rivals:    # 8 spaces, but a path can use only two of these three: 3 + 3
      - routes: [[Santa Fe, Phoenix], [Santa Fe, Oklahoma City], [Santa Fe, Denver]]
    expect:
      scores: [17, 10]    # 7 for routes and 10 for the path, against 4 + 4 + 2

  - name: all who tie for the longest path score it
    you: {routes: [[Chicago, Duluth]]}
    rivals:
      - routes: [[Calgary, Vancouver]]
    expect:
      scores: [14, 14]
      winner: [you, rival 1]

  - name: at two trains everyone has one more turn
    players: 3
    you: {hand: {wild: 1}, pieces: {train: 3}}
    moves: [{claim: [Dallas, Houston]}]
    expect: {turns-left: 3}

  - name: at three trains the game goes on
    you: {hand: {wild: 1}, pieces: {train: 4}}
    moves: [{claim: [Dallas, Houston]}]
    expect: {turns-left: unlimited}

  - name: a tie goes to the most completed tickets
    you:    # 2 + 2 + 2 + 7 for routes, and 4 for the ticket
      routes: [[Denver, Santa Fe], [Santa Fe, El Paso], [Atlanta, Charleston], [Calgary, Helena]]
      tickets: [[Denver, El Paso]]
    rivals:    # 2 + 4 + 1 for routes, and 10 for a path of 5
      - routes: [[Toronto, Sault St. Marie], [Toronto, Montreal], [Seattle, Vancouver]]
    expect:
      scores: [17, 17]
      winner: you

  - name: and then to the longest path
    you:    # 4 + 4 + 4 + 4 + 1, with no path longer than 3
      routes:
        - [Chicago, Duluth]
        - [Calgary, Vancouver]
        - [Los Angeles, Phoenix]
        - [Montreal, Toronto]
        - [Dallas, Houston]
    rivals:    # 7 for a route of length 4, and 10 for the path
      - routes: [[Denver, Omaha]]
    expect:
      scores: [17, 17]
      winner: rival 1
