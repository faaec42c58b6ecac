# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: France
extends: classic
pieces: {train: 40}
tags: {route: [bed, ferry]}    # a bed is written gray, and takes the color of the track laid on it
numbers: {route: [locomotives], token: [length]}
setup:
  hand: {train: 8}
  tickets: {draw: 5, keep: 3, rest: shuffle-under}
turn:
  tickets: {draw: 4, keep: 1}
