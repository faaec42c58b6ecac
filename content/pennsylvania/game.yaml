# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Pennsylvania
extends: classic
players: {min: 3, max: 5}    # two would need the rulebook's dummy player
tags: {route: [ferry]}
numbers: {route: [locomotives]}
setup:
  tickets: {draw: 5, keep: 3}
turn:
  tickets: {draw: 4, keep: 1}
