# The release took these, though not always as their writers meant. They must build; how they play is not pinned.
rules:
  drawn-or-kept: when you draw a ticket, lose 1
  card-less: to claim a ship route, pay 1 card less
  bare-ladder: at the end, score 5 if you have 2 routes, otherwise score 10 if you have 3 routes
  one-card: the game ends when you have 1 card
  score-before: when you claim a route, score 2 if your score is at least 15
  reach-again: when you claim a route, score 5 if you reach "Quarry"
  all-of-none: at the end, score 10 if you have completed all your tours
  no-color: to claim a green route, instead pay 1 wild card and train cards worth its length minus 1
  shadowed-ending: everyone takes 2 more turns once you have at most 2 pieces
  discount-floor: to claim a gray route, pay 1 less
  per-train: when you claim a route, score 1 point per train
  next-to: you cannot claim a route unless you have a route next to it or you have no routes
  connected-to: you cannot claim a white route unless it is connected to "Elmstead"
  shadowed-ban: you cannot claim a route if there are 2 players and there is a claimed route beside it
  only: you can only claim routes of length 1 if you have no routes
  negative-loss: at the end, lose the number of your cards minus 5
  may-pay: to claim a red route, you may pay 2 wild cards instead
  per-space: to claim a black route, instead pay 1 card in its color per space
  timeless: lose 2 if you have more than 10 cards
