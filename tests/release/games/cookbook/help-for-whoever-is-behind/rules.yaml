rules:
  catch-up: when you claim a route, score 2 if you are last in your score
