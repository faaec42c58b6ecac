# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color

  # Laying track
  taken: a route is taken if it is claimed or there is a track on it
  crowded: a route is crowded if the number of players is at most 3 and there is a taken route beside it
  open: a route is open if it is not taken and it is not crowded and there is no taken route crossing it
  lay-track: after you take cards, put a track on an open bed route of its length

  # Claiming it
  bare-beds: you cannot claim a bed route unless there is a track on it
  crossings: you cannot claim a route if there is a taken route crossing it
  beds: to claim a bed route, instead pay train cards worth its length in the color of its track
  lift-track: when you claim a route, return the track on it to the bank

  globetrotter: at the end, score 15 if you have the most completed tickets
