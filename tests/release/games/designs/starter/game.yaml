# yaml-language-server: $schema=.schemas/game.schema.json
format: 1
name: Starter
extends: classic    # the cards, the rules and every setting not given here come from this game

# A small board needs smaller figures. Raise them as yours grows, or delete them to get the base's.
pieces: {train: 10}    # each player's; the base has {train: 45}
setup:
  tickets: {draw: 2, keep: 1}    # the base has {draw: 3, keep: 2}

# House rules go in a rules.yaml beside this file, as in:
#   rules:
#     gray-toll: when you claim a route, lose 1 if its color is gray
