rules:
  slow-start: you cannot claim a route if the number of rounds is 0
