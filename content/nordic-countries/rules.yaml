# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 9: 27}

rules:
  small-double: you cannot claim a route if the number of players is 2 and there is a claimed route beside it

  # Wilds pay only on ferries and tunnels
  plain: a route is plain if it is not a ferry and it is not a tunnel
  no-wilds: to claim a plain route, pay no wild cards
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color
  three-for-one: to claim a ferry route, any 3 cards count as a wild
  tunnels: to claim a tunnel route, also reveal 3 train cards and pay 1 more per matching card
  murmansk: to claim a route between "Murmansk" and "Lieksa", any 4 cards count as 1 card

  globetrotter: at the end, score 10 if you have the most completed tickets
  ties: break ties by most completed tickets, then the longest path

remove: [wild-pick, wild-flood, longest]
