# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  train-routes: to claim a train route, pay train cards worth its length in its color
  own-double: you cannot claim a route if you have a route beside it

  # Tickets
  replace: when you complete a ticket, show it and draw a ticket
  swap-tickets: as your turn, you may discard your unfinished tickets and draw 2 tickets
  coast-to-coast: the first time you connect an eastern city to a western city, gain a bonus

  # The end
  six: you win once the number of your shown tickets plus the number of your bonuses is at least 6
  last-train: the game ends when you have no trains
  tickets: at the end, score the number of your shown tickets plus the number of your bonuses
