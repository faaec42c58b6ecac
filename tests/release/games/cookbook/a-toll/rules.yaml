rules:
  toll-points: when you claim a bridge route, lose its toll
  toll-card: to claim a bridge route, also pay 1 card of any color
