# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Germany
extends: classic
tags: {ticket: [short, long]}
ticket-piles: [short, long]
setup:
  tickets: {draw: 4, keep: 2, split: true, rest: shuffle}
turn:
  tickets: {draw: 4, keep: 1, split: true}
