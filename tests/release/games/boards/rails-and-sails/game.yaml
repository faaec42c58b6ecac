# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Rails & Sails
players: {min: 2, max: 5}
colors: [purple, yellow, green, red, black, white]
pieces: {train: 25, ship: 50}       # the kinds of route, and each player's stock
buildings: {harbor: 3}
tags: {city: [port], route: [pair], card: [anchor]}
setup:
  hand: {train: 3, ship: 7}
  display: {train: 3, ship: 3}
  pieces: 60                        # kept, in a mix of the player's choice
  tickets: {draw: 5, keep: 3}       # keep at least
turn:
  picks: 2
  tickets: {draw: 4, keep: 1}
