# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: India
extends: classic
players: {min: 2, max: 4}
tags: {route: [ferry]}
numbers: {route: [locomotives]}
setup:
  tickets: {draw: 4, keep: 2}
