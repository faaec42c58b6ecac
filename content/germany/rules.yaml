# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18}

prizes:
  passenger-prizes: [20, 10]

rules:
  passengers: when you claim a route, for each of its cities, you may take a passenger there
  passenger-points: at the end, for each sort of passenger,
    score passenger-prizes for your place in passengers of that sort

  globetrotter: at the end, score 15 if you have the most completed tickets
  ties: break ties by most completed tickets, then most passengers

remove: [longest]
