# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: a player starts with eight cards, and refused tickets go back
    setup: true
    moves: [{keep: 3}, {keep: 3}]
    expect:
      hand-size: 8
      pieces: {train: 40}
      ticket-piles: {tickets: 52}

  - name: a ferry takes a wild for each locomotive
    you: {hand: {red train: 2, wild: 1}}
    expect:
      allowed: [{claim: [Corse, Nice], pay: {red train: 1, wild: 1}}]
      refused: [{claim: [Corse, Nice], pay: {red train: 2}, by: ferries}]

  - name: routes into Corsica don't join there
    you: {routes: [[Corse, Nice], [Corse, Marseille]]}    # 2 and 3
    rivals:
      - routes: [[Bourges, Dijon]]    # 4
    expect:
      sheet: {longest: 0}

  # Laying track
  - name: after taking cards a player must lay a piece, on a bed of its length
    moves: [{draw: train}, {draw: train}, {choose: red two-space}]
    expect:
      allowed: [{choose: [Amiens, Calais]}]
      refused:
        - {choose: [Calais, Rouen]}    # a bed of 3
        - {choose: [Corse, Nice]}    # no bed
        - decline

  - name: the piece goes from the supply to the bed
    moves: [{draw: train}, {draw: train}, {choose: red two-space}, {choose: [Amiens, Calais]}]
    expect:
      tokens-on: [{at: [Amiens, Calais], tokens: [red two-space]}]
      bank: {red two-space: 1}
      turn: rival 1

  - name: with no piece left, none is laid
    bank: {track: 0}
    moves: [{draw: train}, {draw: train}]
    expect: {turn: rival 1}

  - name: a piece or a claim shuts the beds that cross it, and with three players the other lanes
    players: 3
    rivals:
      - routes: [[Brest, Rennes]]
    tokens-on:
      - {at: [Le Mans, Lorient], tokens: [blue five-space]}
      - {at: [Amiens, Paris], tokens: [blue two-space]}
    moves: [{draw: train}, {draw: train}, {choose: red two-space}]
    expect:
      refused: [{choose: [Lorient, Saint-Malo]}, {choose: [Angers, Rennes]}, {choose: [Amiens, Paris]}]

  - name: with four, each lane is laid separately
    players: 4
    tokens-on: [{at: [Amiens, Paris], tokens: [blue two-space]}]
    moves: [{draw: train}, {draw: train}, {choose: red two-space}, {choose: [Amiens, Paris]}]
    expect:
      tokens-on: [{at: [Amiens, Paris], tokens: [blue two-space, red two-space]}]

  # Claiming it
  - name: a bare bed can't be claimed, but routes of 1 and gray routes are ready
    you: {hand: {wild: 6}}
    expect:
      allowed: [{claim: [Amiens, Rouen]}, {claim: [Avignon, Toulouse]}]
      refused: [{claim: [Amiens, Calais], by: bare-beds}]

  - name: a bed takes the color of its piece
    you: {hand: {red train: 2, blue train: 2}}
    tokens-on: [{at: [Amiens, Calais], tokens: [red two-space]}]
    expect:
      allowed: [{claim: [Amiens, Calais], pay: {red train: 2}}]
      refused: [{claim: [Amiens, Calais], pay: {blue train: 2}, by: beds}]

  - name: the claim returns the piece to the supply
    you: {hand: {red train: 2}}
    tokens-on: [{at: [Amiens, Calais], tokens: [red two-space]}]
    moves: [{claim: [Amiens, Calais]}]
    expect:
      tokens-on: [{at: [Amiens, Calais], tokens: {}}]
      bank: {red two-space: 2}

  - name: a piece shuts a gray route that crosses it
    you: {hand: {wild: 6}}
    tokens-on: [{at: [Montpellier, Rodez], tokens: [red two-space]}]
    expect:
      refused: [{claim: [Avignon, Toulouse], by: crossings}]

  # The end
  - name: the longest path scores 10, and the most completed tickets 15
    you:
      routes: [[Orléans, Paris], [Paris, Reims]]
      tickets: [[Orléans, Reims]]
    expect: {score: 31}    # 1 + 2 for routes, 3 for the ticket, 10 and 15
