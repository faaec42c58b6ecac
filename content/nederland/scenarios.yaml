# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  # Set-up
  - name: everyone has 30 in coins, later seats start ahead, and refused tickets lie face up
    setup: true
    players: 3
    moves: [{keep: 3}, {keep: 3}, {keep: 4}]
    expect:
      tokens: {coin: 30}
      pieces: {train: 40}
      ticket-discards: 5
      sheet: {head-start: 0}
      rivals: [{sheet: {head-start: 1}}, {sheet: {head-start: 2}}]

  - name: refused tickets are shuffled in when the deck runs out
    top-tickets: [[Breda, Eindhoven], ["'s-Gravenhage", Amsterdam]]
    empty: [tickets]
    moves: [{draw: tickets, keep: [[Breda, Eindhoven]]}, {draw: tickets}]
    expect:
      rivals: [{tickets: [["'s-Gravenhage", Amsterdam]]}]

  # Tolls
  - name: the first lane's toll goes to the bank
    you: {hand: {wild: 2}}
    moves: [{claim: [Breda, Rotterdam]}]
    expect:
      tokens: {coin: 26}
      rivals: [{tokens: {coin: 30}}]

  - name: the second lane is open even with two players, and its toll goes to the owner of the first
    you: {hand: {wild: 2}}
    rivals:
      - routes: [[Breda, Rotterdam, purple]]
        tokens: {coin: 10}
    moves: [{claim: [Breda, Rotterdam, yellow]}]
    expect:
      tokens: {coin: 26}
      rivals: [{tokens: {coin: 14}}]

  - name: a player who is short pays nothing and takes a loan, and the bank pays the owner
    you: {hand: {wild: 2}, tokens: {coin: 3}}
    rivals:
      - routes: [[Breda, Rotterdam, purple]]
        tokens: {coin: 10}
    moves: [{claim: [Breda, Rotterdam, yellow]}]
    expect:
      tokens: {coin: 3, loan: 1}
      rivals: [{tokens: {coin: 14}}]

  - name: the exact toll needs no loan
    you: {hand: {wild: 2}, tokens: {coin: 4}}
    moves: [{claim: [Breda, Rotterdam]}]
    expect:
      tokens: {coin: 0, loan: 0}

  # The end
  - name: each loan loses 5, and leaves its holder out of the ranking
    you: {tokens: {coin: 20, loan: 2}}
    rivals:
      - tokens: {coin: 5}
      - tokens: {coin: 0}
    expect:
      scores: [-10, 55, 35]

  - name: a tie shares the higher prize, and the next is skipped
    you: {tokens: {coin: 9}}
    rivals:
      - tokens: {coin: 9}
      - tokens: {coin: 4}
      - tokens: {coin: 3}
      - tokens: {coin: 2}
    expect:
      scores: [55, 55, 20, 10, 0]

  - name: with two players the richer scores 35, and the longest path nothing
    you: {tokens: {coin: 9}}
    rivals:
      - routes: [[Breda, Rotterdam]]
        tokens: {coin: 8}
    expect:
      scores: [35, 2]

  - name: a tie goes to the most completed tickets
    you:    # 2 + 1 for routes, 7 for the ticket, and 35 for coins
      routes: [[Breda, "'s-Hertogenbosch"], ["'s-Hertogenbosch", Eindhoven]]
      tickets: [[Breda, Eindhoven]]
      tokens: {coin: 9}
    rivals:    # 10 for the route, and 35 for coins
      - routes: [[Aarschot, Liège]]
        tokens: {coin: 9}
    expect: {scores: [45, 45], winner: you}
