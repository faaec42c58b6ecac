rules:
  time-up: the game ends after 20 rounds
