# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  # Set-up
  - name: sixty passengers are spread over the board
    setup: true
    expect:
      bank: {passenger: 0}
      tokens-on:
        - {at: Berlin, tokens: {passenger: 5}}
        - {at: Dänemark, tokens: {passenger: 1}}

  - name: a player splits four tickets between the piles before seeing any
    setup: true
    moves: [{split: {short: 1, long: 3}}]
    expect:
      offered: {short: 1, long: 3}
      allowed: [{keep: 2}]
      refused: [{keep: 1}]

  - name: refused tickets go back to their own piles
    moves: [{draw: tickets, split: {short: 0, long: 4}, keep: 1}]
    expect:
      ticket-piles: {short: 55, long: 33}

  # Routes
  - name: routes into a country don't join there
    you:    # by way of Niederlande, these would join Bremen to Düsseldorf
      routes: [[Bremen, Emden], [Emden, Niederlande], [Niederlande, Düsseldorf]]
      tickets: [[Bremen, Düsseldorf]]
    expect:
      sheet: {tickets: -5}

  - name: with three players one lane closes a triple
    players: 3
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Düsseldorf, Köln]]
    expect:
      refused: [{claim: [Düsseldorf, Köln], by: small-double}]

  - name: a route of seven scores 18, and the longest path nothing
    you: {routes: [[Berlin, Hannover]]}
    expect: {score: 18}

  # Passengers
  - name: a claim may take one passenger from each end
    you: {hand: {wild: 4}}
    tokens-on:
      - {at: Berlin, tokens: {red passenger: 2, blue passenger: 1}}
      - {at: Leipzig, tokens: {green passenger: 1}}
    moves: [{claim: [Berlin, Leipzig]}, {choose: red passenger}, {choose: green passenger}]
    expect:
      tokens: {red passenger: 1, green passenger: 1, passenger: 2}
      tokens-on:
        - {at: Berlin, tokens: {red passenger: 1, blue passenger: 1}}
        - {at: Leipzig, tokens: {}}
      turn: rival 1

  - name: a passenger may be left
    you: {hand: {wild: 4}}
    tokens-on: [{at: Berlin, tokens: {red passenger: 1}}]
    moves: [{claim: [Berlin, Leipzig]}, decline]
    expect: {tokens: {passenger: 0}, turn: rival 1}

  - name: in each color the most score 20 and the second 10, and none scores nothing
    you: {tokens: {red passenger: 3, blue passenger: 1}}
    rivals:
      - tokens: {red passenger: 2}
      - tokens: {red passenger: 1}
    expect:
      scores: [40, 10, 0]

  - name: after a tie for most nobody is second, but tied seconds all score
    you: {tokens: {red passenger: 2, blue passenger: 1}}
    rivals:
      - tokens: {red passenger: 2, blue passenger: 1}
      - tokens: {red passenger: 1, blue passenger: 2}
    expect:
      scores: [30, 30, 20]

  # The end
  - name: the most completed tickets score 15
    you:
      routes: [[Mannheim, Stuttgart]]
      tickets: [[Mannheim, Stuttgart]]
    expect: {score: 19}    # 2 + 2 + 15

  - name: with tickets level, a tie goes to the most passengers
    you: {tokens: {red passenger: 1}}
    rivals:
      - tokens: {blue passenger: 2}
    expect: {scores: [20, 20], winner: rival 1}
