# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: once tickets are chosen, each player picks a home, from the last seat backwards
    setup: true
    players: 6
    moves: [{keep: 3}, {keep: 3}, {keep: 3}, {keep: 3}, {keep: 3}, {keep: 3}, {choose: Denver}]
    expect:
      pieces: {train: 40}
      rivals: [{}, {}, {}, {}, {buildings: {marker: [Denver]}, hand-size: 4}]
      turn: rival 4
      allowed: [{choose: Boise}]
      refused: [{choose: Denver, by: marker-site}, decline]

  - name: a claim must touch your home, or a city that you reach
    you:
      buildings: {marker: [Denver]}
      routes: [[Denver, Cheyenne]]
      hand: {wild: 2}
    expect:
      allowed: [{claim: [Denver, Pueblo]}, {claim: [Cheyenne, Casper]}]
      refused: [{claim: [Casper, Gillette], by: one-network}]

  - name: a ferry takes a wild for each locomotive
    you:
      buildings: {marker: [Los Angeles]}
      hand: {red train: 5, wild: 3}
    expect:
      allowed: [{claim: [Los Angeles, San Francisco], pay: {red train: 4, wild: 3}}]
      refused: [{claim: [Los Angeles, San Francisco], pay: {red train: 5, wild: 2}, by: ferries}]

  # Markers
  - name: after a claim a marker may go on either city that has none, for two cards of one color
    you:
      buildings: {marker: [Denver]}
      hand: {orange train: 1, red train: 1, blue train: 1, wild: 1}
    moves: [{claim: [Denver, Pueblo], pay: {orange train: 1}}]
    expect:
      allowed: [{build: marker, at: Pueblo, pay: {red train: 1, wild: 1}}, decline]
      refused:
        - {build: marker, at: Pueblo, pay: {red train: 1, blue train: 1}, by: marker-cost}
        - {build: marker, at: Denver, by: marker-site}
        - {build: marker, at: Boise}

  - name: a marker is never a turn of its own
    you: {buildings: {marker: [Denver]}, hand: {wild: 2}}
    expect:
      refused: [{build: marker, at: Boise}]

  - name: a route with no marker scores for its claimer, even if one is then placed
    you:
      buildings: {marker: [Denver]}
      routes: [[Denver, Cheyenne]]
      hand: {orange train: 4}
    moves: [{claim: [Cheyenne, Casper]}, {build: marker, at: Casper}]
    expect:
      sheet: {route-points: 2, marker-points: 1}    # the 1 is for the route at Denver
      buildings: {marker: [Denver, Casper]}

  - name: a rival's marker takes the route's points from its claimer
    you:
      buildings: {marker: [Denver]}
      routes: [[Denver, Cheyenne]]
      hand: {red train: 4}
    rivals:
      - buildings: {marker: [Green River]}
    moves: [{claim: [Cheyenne, Green River]}]
    expect:
      scores: [1, 7]

  - name: markers at both ends each score the route
    you: {buildings: {marker: [Denver]}, routes: [[Denver, Grand Junction]]}
    rivals:
      - buildings: {marker: [Grand Junction]}
    expect:
      scores: [4, 4]

  - name: two of one player's score it twice
    you: {buildings: {marker: [Denver, Grand Junction]}, routes: [[Denver, Grand Junction]]}
    expect: {score: 8}

  # The end
  - name: the most completed tickets score 15, and the longest path nothing
    you:
      routes: [[Cheyenne, Green River], [Green River, Salt Lake City]]
      tickets: [[Cheyenne, Salt Lake City]]
    rivals:
      - routes: [[Boise, Seattle], [Albuquerque, Phoenix]]
    expect:
      scores: [28, 28]    # 7 + 1 + 5 + 15, against 18 + 10
      winner: you    # on tickets
