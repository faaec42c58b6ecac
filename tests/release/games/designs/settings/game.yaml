format: 1
name: Settings
extends: ./../starter-sails
players: {min: 2, max: 6}
colours: [purple, yellow, green, red, black, white, teal]
pieces: {train: 9, ship: 8, airship: 5}
remove: [harbor]
tags: {ticket: [long], card: [gilded]}
numbers: {card: [worth-at-end]}
setup:
  hand: {train: 1, ship: 0, airship: 2}
  display: {train: 2, ship: 0, airship: 3}
  pieces: 14
  tickets: {draw: 1, also: {long: 1}, keep: 1, rest: box}
turn:
  picks: 3
  tickets: {draw: 2, keep: 2, rest: deck}
allow: [ignored-file]
