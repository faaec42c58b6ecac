rules:
  tickets: at the end, for each of your completed tickets, score its points
