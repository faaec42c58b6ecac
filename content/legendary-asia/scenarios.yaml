# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: one long ticket and three others are dealt
    setup: true
    expect:
      offered: {long: 1}
      allowed: [{keep: 2}, {keep: 4}]
      refused: [{keep: 1}]

  - name: those not kept leave the game, with the other long ones
    setup: true
    moves: [{keep: 2}, {keep: 2}]
    expect:
      ticket-piles: {tickets: 24}    # 30 less two deals of 3

  - name: a ferry takes a wild for each locomotive
    you: {hand: {red train: 2, wild: 1}}
    expect:
      allowed: [{claim: [Kobe, Seoul], pay: {red train: 1, wild: 1}}]
      refused: [{claim: [Kobe, Seoul], pay: {red train: 2}, by: ferries}]

  # Mountains
  - name: each X takes one more train, and scores 2
    you: {hand: {red train: 2}}
    moves: [{claim: [Hanoi, Mandalay]}]    # length 2, with two X
    expect:
      pieces: {train: 41}
      sheet: {route-points: 2, mountain-points: 4}

  - name: without trains for both, a mountain can't be claimed
    you: {hand: {red train: 2}, pieces: {train: 3}}
    expect:
      allowed: [{claim: [Agra, Karachi]}]
      refused: [{claim: [Hanoi, Mandalay], by: mountains}]

  - name: the gray lane beside a mountain takes any color, and no more trains
    you: {hand: {blue train: 3}}
    moves: [{claim: [Moscow, Perm, gray]}]
    expect:
      pieces: {train: 42}
      sheet: {mountain-points: 0}

  # The end
  - name: the most cities in one network score 10, and the longest path nothing
    you:    # three cities
      routes: [[Bangkok, Rangoon], [Bangkok, Saigon]]
    rivals:    # four cities, but in two networks
      - routes: [[Dihua, Peking], [Hanoi, Macau]]
    expect:
      scores: [12, 16]    # 1 + 1 + 10, against 15 + 1

  - name: with tickets level, a tie goes to the most mountain routes
    you: {routes: [[Astrakhan, Perm]]}    # 4, and 10 for two cities
    rivals:    # 2, 2 for the X, and 10 for two cities
      - routes: [[Agra, Kathmandu]]
    expect: {scores: [14, 14], winner: rival 1}
