# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Old West
extends: classic
players: {min: 2, max: 6}
pieces: {train: 40}
buildings: {marker: 3}
tags: {route: [ferry]}
numbers: {route: [locomotives]}
setup:
  tickets: {draw: 5, keep: 3, rest: shuffle-under}
turn:
  tickets: {draw: 4, keep: 1}
  build: []    # a marker comes with a claim, and never takes the turn
