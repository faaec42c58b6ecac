scenarios:
  - name: one completed ticket beats none
    you:
      routes: [[Denver, Santa Fe], [Santa Fe, El Paso]]
      tickets: [[Denver, El Paso]]
    rivals:
      - routes: [[Helena, Seattle]]
    expect:
      scores: [23, 15]    # 2 + 2 for routes, 4 for the ticket and 15, against 15 for a route
