# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: a player starts with 20 trains, four cards and no display
    setup: true
    moves: [{keep: 2}, {keep: 2}]
    expect:
      pieces: {train: 20}
      hand-size: 4
      display: {}

  - name: a turn of cards is two from the deck, and tickets can't be drawn
    top-cards: [wild, red train]
    moves: [{draw: train}, {draw: train}]
    expect:
      hand: [wild, red train]
      turn: rival 1
      refused: [{draw: tickets}]

  - name: both lanes are open, one to a player
    you:
      routes: [[Chicago, Duluth, blue]]
      hand: {red train: 1}
    rivals:
      - routes: [[Calgary, Helena, white]]
    expect:
      allowed: [{claim: [Calgary, Helena, red]}]
      refused:
        - {claim: [Chicago, Duluth, red], by: own-double}
        - {claim: [Chicago, Kansas City], by: train-routes}

  # Tickets
  - name: a turn may swap both tickets for new ones
    you:
      routes: [[Denver, Helena], [Helena, Seattle]]
      tickets: [[Chicago, Miami], [Dallas, Miami]]
      shown: [[Denver, Seattle]]
    top-tickets: [[Calgary, Chicago], [Miami, New York]]
    moves: [{use: swap-tickets}]
    expect:
      tickets: [[Calgary, Chicago], [Miami, New York], [Denver, Seattle]]
      turn: rival 1

  - name: a completed ticket is shown and replaced
    you:
      routes: [[Chicago, Atlanta]]
      tickets: [[Chicago, Miami]]
      hand: {wild: 2}
    top-tickets: [[Denver, Seattle]]
    moves: [{claim: [Atlanta, Miami]}]
    expect:
      shown: [[Chicago, Miami]]
      tickets: [[Chicago, Miami], [Denver, Seattle]]
      score: 1

  - name: a replacement that is already complete counts at once
    you:
      routes: [[Chicago, Atlanta], [Atlanta, New Orleans]]
      tickets: [[Chicago, Miami]]
      hand: {wild: 2}
    top-tickets: [[Chicago, New Orleans], [Denver, Seattle]]
    moves: [{claim: [Atlanta, Miami]}]
    expect:
      shown: [[Chicago, Miami], [Chicago, New Orleans]]

  - name: coast to coast counts as a ticket, once
    you:
      routes: [[Los Angeles, Albuquerque], [Albuquerque, Dallas], [Dallas, Atlanta]]
      hand: {wild: 4}
    moves: [{claim: [Atlanta, Miami]}, {draw: train}, {draw: train}, {claim: [Atlanta, Washington]}]
    expect: {tokens: {bonus: 1}, score: 1}

  # The end
  - name: the sixth ticket wins at once
    you:
      routes: [[Chicago, Atlanta]]
      tickets: [[Chicago, Miami]]
      shown: [[Denver, Seattle], [Calgary, Chicago], [Miami, New York], [Dallas, Miami]]
      tokens: {bonus: 1}
      hand: {wild: 2}
    moves: [{claim: [Atlanta, Miami]}]
    expect: {over: true, winner: you}

  - name: the last train ends the game, and the most tickets win
    you: {hand: {wild: 1}, pieces: {train: 1}}
    rivals:
      - shown: [[Denver, Seattle]]
    moves: [{claim: [Chicago, Duluth]}]
    expect: {over: true, winner: rival 1}
