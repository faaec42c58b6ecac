rules:
  plain: a route is plain unless it is a ferry or it is a tunnel
  no-wilds: to claim a plain route, pay no wild cards
