rules:
  one-network: you cannot claim a route unless you have a route touching it or you have no routes
