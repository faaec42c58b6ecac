rules:
  hand-limit: you cannot take a card if you have 12 or more cards
