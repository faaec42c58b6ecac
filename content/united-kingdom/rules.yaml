# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 10: 40}

rules:
  small-double: you cannot claim a route if the number of players is 2 and there is a claimed route beside it
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color
  four-for-one: any 4 cards count as a wild
  ties: break ties by most completed tickets

  # Buying technologies
  technology: before your action, you may buy a technology
  technology-cost: to buy a technology, pay wild cards worth its cost
  one-each: you cannot buy a technology if you have a technology of its sort

  # Those that open routes. The crossing to New York needs none.
  local: a route is local if it is not at "New York"
  wales: you cannot claim a route at a welsh city unless you have a wales-concession
  scotland: you cannot claim a route at a scottish city unless you have a scotland-concession
  overseas: you cannot claim a route at an overseas city unless you have an overseas-concession
  stoker: you cannot claim a route of length 3 unless you have a mechanical-stoker
  boiler: you cannot claim a local route longer than 3 unless you have a superheated-boiler
  propellers: you cannot claim a local ferry route unless you have a propeller

  # The others
  booster: any 3 cards count as a wild if you have a booster
  boiler-lagging: when you claim a route, score 1 if you have a boiler-lagging
  steam-turbines: when you claim a ferry route, score 2 if you have a steam-turbine
  double-heading: at the end, score twice the number of your completed tickets if you have a double-heading
  right-of-way: when you buy a right-of-way, claim a rival route as your turn
  give-back: at the end of your turn, return your right-of-way

remove: [wild-flood, longest]
