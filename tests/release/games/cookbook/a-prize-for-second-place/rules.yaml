rules:
  runner-up: at the end, score 5 if you are second in the longest path of your routes
