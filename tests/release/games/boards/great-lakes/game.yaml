# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: "Rails & Sails: The Great Lakes"
extends: rails-and-sails
pieces: {train: 33, ship: 32}
setup:
  hand: {train: 2, ship: 2}
  pieces: 50
