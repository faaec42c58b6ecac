# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  attractions: at the end, score 1 for each of your attraction cities

checks:
  box-attractions: check that the number of attraction cities is 9
