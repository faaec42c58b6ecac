tables:
  texas-points: {0: 0, 1: 0, 2: 3, 3: 8}
rules:
  texas: at the end, score texas-points for the largest group of texan cities
