# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  # Set-up
  - name: two long tickets and five others are dealt, and at least three are kept
    setup: true
    expect:
      offered: {long: 2}
      allowed: [{keep: 3}, {keep: 6}]
      refused: [{keep: 2}, {keep: 7}]    # all seven would include both long ones

  - name: once tickets are chosen, the last seat places the first depot
    setup: true
    moves: [{keep: 3}, {keep: 3}, {choose: Paris}]
    expect:
      rivals: [{buildings: {depot: [Paris]}}]
      turn: you
      allowed: [{choose: Wien}]
      refused: [{choose: Paris, by: depot-site}, decline]

  # Depots
  - name: any number of depots may be placed, for nothing, before the turn's action
    moves: [{use: depots}, {choose: Paris}, {use: depots}, {choose: Wien}]
    expect:
      buildings: {depot: [Paris, Wien]}
      turn: you
      allowed: [{draw: train}]

  - name: a depot may share a city with a station, but not with another depot
    rivals:
      - buildings: {depot: [Paris], station: [Wien]}
    moves: [{use: depots}]
    expect:
      allowed: [{choose: Wien}]
      refused: [{choose: Paris, by: depot-site}]

  - name: all who tie for the most spare depots score 10
    you: {buildings: {depot: [Paris]}}
    rivals:
      - buildings: {depot: [Wien]}
      - buildings: {depot: [Roma, Berlin]}
    expect:
      scores: [22, 22, 12]    # each has 12 for three stations

  # Warehouses
  - name: a turn of cards starts by putting the top card in any warehouse
    top-cards: [red train, blue train, green train]
    moves: [{draw: train}, {choose: rival 1}, {draw: train}]
    expect:
      hand: {blue train: 1, green train: 1}
      spots: {warehouse: 0}
      rivals: [{spots: {warehouse: {red train: 1}}}]

  - name: a claim at a depot may empty its owner's warehouse, for a spare depot
    you: {hand: {wild: 1}}
    rivals:
      - buildings: {depot: [Paris]}
        spots: {warehouse: {red train: 2}}
    moves: [{claim: [Dieppe, Paris]}, {choose: yes}]
    expect:
      hand: {red train: 2}
      sheet: {spare-depots: 10}    # four each
      rivals: [{spots: {warehouse: 0}, sheet: {spare-depots: 10}}]

  - name: with depots at both ends both may be emptied, your own included
    you:
      hand: {wild: 1}
      buildings: {depot: [Dieppe]}
      spots: {warehouse: {blue train: 1}}
    rivals:
      - buildings: {depot: [Paris]}
        spots: {warehouse: {red train: 2}}
    moves: [{claim: [Dieppe, Paris]}, {choose: yes}, {choose: yes}]
    expect:
      hand: {red train: 2, blue train: 1}
      turn: rival 1

  - name: a player with no spare depot can't empty a warehouse
    you:
      hand: {wild: 1}
      buildings: {depot: [Paris, Wien, Roma, Berlin, Madrid]}
      spots: {warehouse: {red train: 2}}
    moves: [{claim: [Dieppe, Paris]}]
    expect: {hand: {}, turn: rival 1}

  - name: with no cards left and a player out of depots, the warehouses make a new deck
    you: {hand: {wild: 1}}
    rivals:
      - buildings: {depot: [Paris, Wien, Roma, Berlin, Madrid]}
        spots: {warehouse: {red train: 2}}
    display: {blue train: 5}
    empty: [train]
    expect:
      rivals: [{spots: {warehouse: 0}}]

  - name: while everyone has a depot, the warehouses stay full
    rivals:
      - spots: {warehouse: {red train: 2}}
    display: {blue train: 5}
    empty: [train]
    expect:
      rivals: [{spots: {warehouse: 2}}]
