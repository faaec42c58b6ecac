# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Europa 1912
extends: europe
buildings: {depot: 5}
setup:
  tickets: {draw: 5, also: {long: 2}, keep: 3, most: {long: 1}}
turn:
  build: [station]    # a depot never takes the turn
