# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: First Journey USA
players: {min: 2, max: 4}
colors: [white, blue, yellow, black, red, green]
pieces: {train: 20}
tags: {city: [eastern, western]}
setup:
  hand: {train: 4}
  tickets: {draw: 2, keep: 2}
turn:
  picks: 2
