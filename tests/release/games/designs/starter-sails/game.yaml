# yaml-language-server: $schema=.schemas/game.schema.json
format: 1
name: Starter Sails
extends: rails-and-sails    # the cards, the rules and every setting not given here come from this game

# A small board needs smaller figures. Raise them as yours grows, or delete them to get the base's.
pieces: {train: 14, ship: 14}    # each player's; the base has {train: 25, ship: 50}
setup:
  pieces: 18    # the base has 60
  tickets: {draw: 2, keep: 1}    # the base has {draw: 5, keep: 3}

# House rules go in a rules.yaml beside this file, as in:
#   rules:
#     gray-toll: when you claim a route, lose 1 if its color is gray
