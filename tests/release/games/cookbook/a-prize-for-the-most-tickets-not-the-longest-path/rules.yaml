rules:
  globetrotter: at the end, the player with the most completed tickets scores 15
remove: [longest]
