# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Classic
players: {min: 2, max: 5}
colors: [purple, white, blue, yellow, orange, black, red, green]
pieces: {train: 45}
setup:
  hand: {train: 4}
  display: {train: 5}
  tickets: {draw: 3, keep: 2}       # keep at least
turn:
  picks: 2
  tickets: {draw: 3, keep: 1}
