# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  # Depots
  first-depot: at set-up, in reverse order, build a depot for free
  depots: on your turn, you may build any number of depots
  depot-cost: to build a depot, pay no cards
  depot-site: you cannot build a depot if there is a depot at its city
  spare-depots: at the end, score 10 if you have the most unbuilt depots

  # Warehouses
  stock: before you take cards, put the top train card in a player's warehouse
  empty: when you claim a route, for each depot at it,
    you may discard an unbuilt depot to take the cards in its owner's warehouse
  restock: at the start of your turn, if there are no train cards in the deck and a player has no unbuilt depots,
    discard the cards in every warehouse
