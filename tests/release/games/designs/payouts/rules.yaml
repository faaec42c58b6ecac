tables:
  fleet: {0: 0, 1: 2, 2: 5, 3+: 10}
rules:
  big: a route is big if its length is at least 3
  hub: a city is a hub if the number of routes at it is at least 6
  busy: a city is busy if there are at least 3 claimed routes at it
  risky: a tour is risky if its penalty is at least 6
  harbor-cost: to build a harbor, pay 1 train card and 1 ship card in one color

  big-bonus: when you claim a big ship route, score 2 points
  gray-toll: when you claim a route, lose 1 point if its color is gray
  warm: score 1 point when you claim a red route
  views: when you claim a scenic route, gain twice its views
  opener: when you claim a route, score 5 if you have exactly 1 route
  junction: when you claim a route, score 1 for each of your routes touching it
  ladder: when you claim a route, score 3 if its length is 4, otherwise score 1 if its color is red or green, otherwise lose 1
  refund: when you build a harbor, draw 2 ship cards
  rebate: when you claim a route longer than 2, draw 1 train card unless its kind is ship
  wild-tax: when you take a face-up wild card, lose 1
  fee: when you keep a ticket, lose 1
  refit: when you exchange a ship, score 2
  opening: when you build a harbor at a capital city, score 4

  fleet: at the end, score fleet for the number of your big routes
  arithmetic: at the end, score (fleet for the number of your harbors) plus 2 times the number of players minus 1
  fame: at the end, for each of your capital cities, score its fame
  mail: at the end, for each of your express tickets, score its mail if it is completed, otherwise lose 1
  hubs: at the end, score 2 for each of your hub cities
  crowds: at the end, lose 1 for each of your busy cities
  daring: at the end, score 3 for each of your risky tours
  tonnage: at the end, score the total length of your ship routes
  line: at the end, score the longest path of your train routes
  coast: at the end, score the largest group of your port cities
  hinterland: at the end, score the number of your cities joined to "Elmstead"
  leftovers: at the end, lose 1 for each of your remaining pieces
  hoard: at the end, score the number of your wild cards
  rivalry: at the end, score 1 for each rival route at "Kingsmere"
  link: at the end, score 10 points if you connect "Dunmore" to "Elmstead"
  three-ports: at the end, score 4 if you connect 3 port cities
  outpost: at the end, lose 3 unless you reach "Northgate"
  mixed: at the end, score 2 if (you have a harbor and you have no tours) or you have at least 2 routes of length 2
  crossing: at the end, score 2 for each of your routes from a port city to "Kingsmere"
  globetrotter: at the end, score 15 if you have the most completed tickets
  longest: at the end, score 6 if you have the longest path
  admiral: at the end, score 7 if you lead in the total length of your ship routes
  runner-up: at the end, score 5 if you are second in your longest path
  wooden-spoon: at the end, score 1 if you have the fewest routes
  pilots: at the end, for each of your harbors, borrow a rival route at its city
  ties: break ties by most completed tickets, then fewest harbors, then whether you have the longest path
checks:
  stock: check that the number of trains is 14
  scenery: for each scenic route, check that its length is at least 3
