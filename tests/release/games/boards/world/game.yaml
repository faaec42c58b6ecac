# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: "Rails & Sails: The World"
extends: rails-and-sails
