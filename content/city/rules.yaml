# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  small-double: you cannot claim a route if the number of players is 2 and there is a claimed route beside it
  ties: break ties by most completed tickets

remove: [longest]
