# yaml-language-server: $schema=../../schemas/rules.schema.json
prizes:
  coin-prizes: {2: [35, 0], 3: [55, 35, 0], 4: [55, 35, 20, 0], 5: [55, 35, 20, 10, 0]}

rules:
  head-start: at set-up, score your seat minus 1

  # A toll goes through the bank, so the owner of the first lane is paid even by a player who is short.
  toll: when you claim a route, pay its toll in coins if you have that many, otherwise gain a loan
  toll-income: when you claim a route, the owner of a route beside it gains its toll in coins

  loans: at the end, lose 5 per loan
  purses: at the end, players with no loans score coin-prizes for their place in coins, even with none
  ties: break ties by most completed tickets

remove: [small-double, longest]
