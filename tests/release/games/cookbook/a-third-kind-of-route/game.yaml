format: 1
name: My variant
extends: rails-and-sails
players: {min: 2, max: 3}
pieces: {train: 10, ship: 10, airship: 8}
buildings: {harbor: 1, mast: 2}
setup:
  hand: {train: 2, ship: 2, airship: 2}
  display: {train: 2, ship: 2, airship: 2}
  pieces: 18
  tickets: {draw: 2, keep: 1}
turn:
  tickets: {draw: 2, keep: 1}
