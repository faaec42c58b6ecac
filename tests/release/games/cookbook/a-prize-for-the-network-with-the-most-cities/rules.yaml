rules:
  explorer: at the end, score 10 if you lead in the largest group of cities
