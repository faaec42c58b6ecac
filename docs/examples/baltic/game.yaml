# An example, written by a language model. It is no published board.
format: 1
name: "Rails & Sails: The Baltic"
extends: rails-and-sails
pieces: {train: 25, ship: 50}
setup:
  pieces: 50
tags: {city: [hansa], route: [ice, sound]}
