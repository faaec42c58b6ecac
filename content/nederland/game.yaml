# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Nederland
extends: classic
pieces: {train: 40}
numbers: {route: [toll]}
setup:
  tickets: {draw: 5, keep: 3, rest: discard}
turn:
  tickets: {draw: 4, keep: 1, rest: discard}
