# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Legendary Asia
extends: classic
tags: {route: [ferry, mountain], ticket: [long]}
numbers: {route: [locomotives, crossings]}    # a crossing is a space marked with an X
setup:
  tickets: {draw: 3, also: {long: 1}, keep: 2, rest: box}
