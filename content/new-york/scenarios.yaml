# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: a player starts with two cards, and keeps at least one of two tickets
    setup: true
    expect:
      hand-size: 2
      offered: 2
      allowed: [{keep: 1}]
      refused: [{keep: 0}]

  - name: each attraction that your routes touch scores 1, however many touch it
    you:    # Wall Street, Chinatown and Times Square are attractions; the other two are not
      routes: [[Wall Street, Chinatown], [Chinatown, Lower East Side], [Midtown West, Times Square]]
    expect:
      sheet: {attractions: 3}
      score: 6    # three routes of 1, and no bonus for the longest path

  - name: with two players the second lane closes
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Chinatown, Wall Street, green]]
    expect:
      refused: [{claim: [Chinatown, Wall Street, purple], by: small-double}]

  - name: with three it stays open
    players: 3
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Chinatown, Wall Street, green]]
    expect:
      allowed: [{claim: [Chinatown, Wall Street, purple]}]

  - name: a tie goes to the most completed tickets
    you:    # 1 + 1 for routes, 2 for attractions, and 2 for the ticket
      routes: [[Wall Street, Chinatown], [Chinatown, Lower East Side]]
      tickets: [[Lower East Side, Wall Street]]
    rivals:    # 4 for the route, and 2 for attractions
      - routes: [[Central Park, United Nations]]
    expect: {scores: [6, 6], winner: you}

  - name: and is then shared, whoever has the longer path
    you: {routes: [[East Village, Lower East Side], [Midtown West, Times Square]]}    # 1 + 1, and an attraction
    rivals:    # 2, and an attraction
      - routes: [[Greenwich Village, Soho]]
    expect: {scores: [3, 3], winner: [you, rival 1]}
