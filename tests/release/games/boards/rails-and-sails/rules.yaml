# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18, 8: 21, 9: 27}
  harbor-points: {0: 0, 1: 20, 2: 30, 3+: 40}

rules:
  # Claiming routes
  train-routes: to claim a train route, pay train cards worth its length in its color
  ship-routes: to claim a ship route, pay ship cards worth its length in its color
  pair-routes: to claim a pair route, instead pay 2 train cards in its color per space
  route-points: when you claim a route, score route-points for its length
  own-double: you cannot claim a route if you have a route beside it
  small-double: you cannot claim a route if the number of players is at most 3 and there is a claimed route beside it

  # Taking cards
  wild-pick: to take a face-up wild card, spend 2 picks
  wild-flood: redeal the display if the number of face-up wild cards is at least 3

  # Harbors
  harbor-site: you cannot build a harbor unless its city is a port
    and you have a route at its city and there is no harbor at its city
  harbor-cost: to build a harbor, pay 2 anchor train cards and 2 anchor ship cards in one color
  harbor-points: at the end, for each of your built harbors,
    score harbor-points for the number of your completed tickets naming its city
  unbuilt-harbors: at the end, lose 4 times the number of your unbuilt harbors

  # Exchanging pieces
  exchange: when you exchange a piece, lose 1

  # The end
  tickets: at the end, for each of your simple tickets, score its points if it is completed, otherwise lose its points
  tours: at the end, for each of your tour tickets, score its points if it is ordered,
    otherwise score its reduced if it is completed, otherwise lose its penalty
  last-turns: everyone takes 2 more turns once the number of your remaining pieces is at most 6

checks:
  pairs-on-land: for each pair route, check that it is a train route
