# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18}

rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color

  shares: when you claim a route, you may take a share shown on it
  share-points: at the end, for each sort of share, score its prizes for your place in shares of that sort,
    ties going to whoever took one first

  globetrotter: at the end, score 15 if you have the most completed tickets
  ties: break ties by most completed tickets

remove: [longest]
