# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}

rules:
  # Claiming routes
  train-routes: to claim a train route, pay train cards worth its length in its color
  route-points: when you claim a route, score route-points for its length
  own-double: you cannot claim a route if you have a route beside it
  small-double: you cannot claim a route if the number of players is at most 3 and there is a claimed route beside it

  # Taking cards
  wild-pick: to take a face-up wild card, spend 2 picks
  wild-flood: redeal the display if the number of face-up wild cards is at least 3

  # The end
  tickets: at the end, for each of your simple tickets, score its points if it is completed, otherwise lose its points
  longest: at the end, score 10 if you lead in the longest path of your routes
  last-turns: everyone takes 1 more turn once the number of your remaining pieces is at most 2
  ties: break ties by most completed tickets, then whether you lead in the longest path of your routes
