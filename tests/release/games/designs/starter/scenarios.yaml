# yaml-language-server: $schema=.schemas/scenarios.schema.json
# Your own tests of the rules: a position, and what must follow from it. `rulesdsl test` runs them.
scenarios:
  - name: a completed ticket scores
    players: 2
    you:
      routes: [[Ashford, Birchwood], [Birchwood, Foxhollow]]
      tickets: [[Ashford, Foxhollow]]
    expect:
      score: 25    # if the game ended now: route-points 9, tickets 6, longest 10
