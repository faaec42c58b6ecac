# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: United Kingdom
extends: classic
players: {min: 2, max: 4}
pieces: {train: 35}
tags: {city: [welsh, scottish, overseas], route: [ferry]}    # overseas: Ireland and France
numbers: {route: [locomotives], token: [cost]}
setup:
  cards: {wild: 1}
  tickets: {draw: 5, keep: 3}
