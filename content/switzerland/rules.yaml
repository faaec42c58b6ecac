# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  small-double: you cannot claim a route if the number of players is 2 and there is a claimed route beside it

  # Wilds pay only on tunnels
  plain: a route is plain if it is not a tunnel
  no-wilds: to claim a plain route, pay no wild cards
  tunnels: to claim a tunnel route, also reveal 3 train cards and pay 1 more per matching card

remove: [wild-pick]
