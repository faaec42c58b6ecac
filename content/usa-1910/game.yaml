# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: USA 1910
extends: usa
setup:
  tickets: {draw: 5, keep: 3}
turn:
  tickets: {draw: 4, keep: 1}
