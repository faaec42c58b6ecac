rules:
  rebate: when you claim a route, draw 1 train card if its length is at least 5
