rules:
  coast-to-coast: at the end, score 20 if you connect "Los Angeles" to "Miami"
