# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: City
extends: classic
players: {min: 2, max: 4}
colors: [purple, blue, orange, black, red, green]
pieces: {train: 15}
setup:
  hand: {train: 2}
  tickets: {draw: 2, keep: 1}
turn:
  tickets: {draw: 2, keep: 1}
