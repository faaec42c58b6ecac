tables:
  buy: {0: 0, 1: 2, 2+: 5}
  put: {1: 1, 2: 3, 3+: 4}
  divided: {0: 1, 1+: 6}
rules:
  every: a route is every if its length is at least 3
  owned: a city is owned if there is a bank at it
  next: a city is next if the number of routes at it is at least 5
  cost: a route is cost if it is paid or it is shared
  choose: a ticket is choose if its points is at least 6

  free: to claim a free route, instead pay no cards
  until: you cannot claim an until route if the number of rounds is fewer than 2
  while: you cannot claim a while route unless you have a network route or you have no routes
  bank: to build a bank, pay 1 train card
  marker: to build a marker, pay 1 action card
  spot: you cannot build a bank unless its city is a spot or its city is a region
  another: to claim an another route, also pay 1 event card

  toll: when you claim a paid route, lose its toll
  half: when you claim a network route, score its half
  place: when you claim a shared route, score its place
  put: when you claim an every route, score put for its length
  action: when you claim an open route, draw 1 event card
  first: when you claim a first route, score 2
  share: at the end, for each of your region cities, score its share
  owner: at the end, for each of your spot cities, score its owner
  token: at the end, score the total tokens of your token cities
  region: at the end, score 5 if you connect 2 region cities
  network: at the end, score 3 if you lead in the longest path of your network routes
  dead-end: at the end, lose 1 for each of your dead-end cities
  country: at the end, score divided for the number of your country cities
  home: at the end, score 2 if you have a route from a home city to a neighbor city
  buy: at the end, score buy for the number of your banks
  win: at the end, for each of your order tickets, score its win
  complete: at the end, score 2 for each of your complete tickets
  secret: at the end, score 1 for each of your unfinished secret tickets
  money: at the end, for each of your coin cards, score its money
  paid: at the end, score the number of your cost routes
  order: at the end, score the number of your choose tickets
  players: at the end, score 1 for each of your owned cities
  turn: at the end, score 1 for each of your next cities
  tokens: at the end, score 3 per marker
