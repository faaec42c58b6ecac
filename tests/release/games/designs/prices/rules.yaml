rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locks
    and train cards worth its length minus its locks in its color
  gift: to claim a gift route, instead pay no cards
  pair-routes: to claim a pair route, instead pay 2 train cards per space all in its color
  ice: to claim an ice route, also pay 1 wild card
  customs: to claim a route at "Pinecrest", also pay 1 train card of any color
  subsidy: to claim a train route longer than 3, pay 1 less for each of your depots
  few-wilds: to claim a ship route of length at least 4, pay at most 1 wild card
  no-wilds: to claim a route between "Ashford" and "Birchwood", pay no wild cards
  some-wilds: to claim a black route, pay wild cards worth at most its length minus 1
  avalanche: to claim a pass route, also reveal 3 train cards and pay 1 more per matching card
  storm: to claim a ship route at "Larkfield", also reveal 2 ship cards and pay 1 more per matching card
  harbor-cost: to build a harbor, pay 1 anchor train card and 1 anchor ship card in one color
  depot-cost: to build a depot, pay train cards worth 1 plus the number of your built depots in one color
  depot-site: you cannot build a depot if its city is a port or there is a depot at its city
  double-pick: to take a face-up double ship card, spend 2 picks

  thaw: you cannot claim an ice route if the number of rounds is fewer than 4
  one-network: you cannot claim a ship route shorter than 2 unless you have a route touching it
  licence: you can only claim a pair route if you have a depot
  quiet-lane: if a rival has a route beside it, you can't claim a gray route
  hand-limit: you cannot take a card if you have at least 18 cards
  ticket-cap: you cannot draw a ticket if the number of your unfinished tickets is more than 2
  no-refit: you cannot exchange a train if you have at most 5 trains
  wild-flood: redeal the display if there are at least 2 face-up wild cards

  clock: The game ends after 30 rounds.
  race: everyone takes one more turn once your score is at least 20
  last-turns: everyone takes 2 more turns once you have at most 3 pieces
