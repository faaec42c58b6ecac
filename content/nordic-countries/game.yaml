# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Nordic Countries
extends: classic
players: {min: 2, max: 3}
pieces: {train: 40}
tags: {route: [tunnel, ferry]}
numbers: {route: [locomotives]}
setup:
  tickets: {draw: 5, keep: 2, rest: box}
turn:
  tickets: {draw: 3, keep: 1, rest: box}
