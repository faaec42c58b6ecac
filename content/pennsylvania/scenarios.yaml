# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: five tickets are dealt, and at least three are kept
    setup: true
    expect:
      offered: 5
      allowed: [{keep: 3}]
      refused: [{keep: 2}]

  - name: a ferry takes a wild for each locomotive
    you: {hand: {red train: 3, wild: 2}}
    expect:
      allowed: [{claim: [Erie, Ontario], pay: {red train: 1, wild: 2}}]
      refused: [{claim: [Erie, Ontario], pay: {red train: 2, wild: 1}, by: ferries}]

  - name: the two crossings to Ontario don't join there
    you:    # by way of Ontario, these would join Erie to Albany
      routes: [[Erie, Ontario], [Ontario, Buffalo], [Buffalo, Rochester], [Rochester, Syracuse], [Syracuse, Albany]]
      tickets: [[Albany, Erie]]
    expect:
      sheet: {tickets: -20}

  # Shares
  - name: a claim may take one share of a company that the route shows
    you: {hand: {wild: 2}}
    moves: [{claim: [Gettysburg, Harrisburg]}]
    expect:
      allowed: [{choose: pennsylvania share}, {choose: reading share}, decline]
      refused: [{choose: erie share}]

  - name: the share comes from the company's pile, and ends the turn
    you: {hand: {wild: 2}}
    moves: [{claim: [Gettysburg, Harrisburg]}, {choose: reading share}]
    expect:
      tokens: {reading share: 1, share: 1}
      bank: {reading share: 6}
      turn: rival 1

  - name: a company with no shares left gives none
    you: {hand: {wild: 2}}
    bank: {reading share: 0}
    moves: [{claim: [Allentown, Reading]}]
    expect: {tokens: {share: 0}, turn: rival 1}

  - name: each company pays its holders by rank, and no share wins no prize
    you: {tokens: {pennsylvania share: 3, jersey-central share: 1}}
    rivals:
      - tokens: {pennsylvania share: 2, jersey-central share: 2}
      - tokens: {pennsylvania share: 1}
    expect:
      scores: [35, 29, 14]    # 30 + 5, 21 + 8, and 14

  - name: a tie goes to whoever took a share first
    you: {hand: {wild: 2}}
    rivals:
      - hand: {wild: 2}
    moves:
      - {claim: [Allentown, Reading]}
      - {choose: reading share}
      - {claim: [Harrisburg, Reading]}
      - {choose: reading share}
    expect:
      sheet: {share-points: 14}
      rivals: [{sheet: {share-points: 9}}]

  # The end
  - name: the most completed tickets score 15, and the longest path nothing
    you:
      routes: [[Atlantic City, Philadelphia]]
      tickets: [[Atlantic City, Philadelphia]]
    rivals:
      - routes: [[Baltimore, Cumberland], [Chambersburg, Gettysburg]]
    expect:
      scores: [19, 19, 0]    # 2 + 2 + 15, against 18 + 1
      winner: you    # on tickets
