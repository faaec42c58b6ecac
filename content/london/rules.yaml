# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  districts: at the end, for each region that you connect, score its bonus

checks:
  box-cards: check that the number of cards is 44
