rules:
  sights: at the end, for each of your sight cities, score its fame
