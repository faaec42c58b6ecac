rules:
  few-wilds: you cannot pay more than 2 wild cards to claim a route
