# yaml-language-server: $schema=.schemas/scenarios.schema.json
# Your own tests of the rules: a position, and what must follow from it. `rulesdsl test` runs them.
scenarios:
  - name: a completed ticket scores
    players: 2
    you:
      routes: [[Birchwood, Elmstead], [Dunmore, Elmstead]]
      tickets: [[Birchwood, Dunmore]]
    expect:
      score: -3    # if the game ended now: route-points 5, unbuilt-harbors -12, tickets 4
