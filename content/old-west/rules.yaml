# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18}

rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color

  # One network, from a home city
  home: at set-up, in reverse order, build a marker for free
  one-network: you can only claim a route if you have a marker at it or you have a route touching it

  # City markers
  markers: when you claim a route, you may build a marker at it
  marker-cost: to build a marker, pay 2 train cards in one color
  marker-site: you cannot build a marker if there is a marker at its city
  route-points: when you claim a route, score route-points for its length unless there is a marker at it
  marker-points: when you claim a route, the owner of each marker at it scores route-points for its length

  globetrotter: at the end, score 15 if you have the most completed tickets
  ties: break ties by most completed tickets

remove: [longest]
