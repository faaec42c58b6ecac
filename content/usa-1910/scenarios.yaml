# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: five tickets are dealt, and at least three are kept
    setup: true
    expect:
      offered: 5
      allowed: [{keep: 3}]
      refused: [{keep: 2}]

  - name: later four are drawn, and at least one is kept
    expect:
      allowed: [{draw: tickets, keep: 1}, {draw: tickets, keep: 4}]
      refused: [{draw: tickets, keep: 5}]

  - name: a reprinted ticket has its lower value
    you: {tickets: [[New York, Seattle]]}
    expect: {score: -20}

  - name: the most completed tickets score 15, and the longest path still scores 10
    you:
      routes: [[Portland, Seattle], [Seattle, Vancouver]]
      tickets: [[Portland, Vancouver]]
    rivals:
      - routes: [[Chicago, Duluth]]
    expect:
      scores: [19, 14]    # 1 + 1 + 2 + 15, against 4 + 10

  - name: all who tie for the most completed tickets score it
    you:
      routes: [[Portland, Seattle], [Seattle, Vancouver]]
      tickets: [[Portland, Vancouver]]
    rivals:
      - routes: [[Atlanta, Raleigh], [Raleigh, Washington]]
        tickets: [[Atlanta, Washington]]
    expect:
      sheet: {globetrotter: 15}
      rivals: [{sheet: {globetrotter: 15}}]
