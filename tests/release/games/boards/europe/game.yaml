# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Europe
extends: classic
buildings: {station: 3}
tags: {route: [tunnel, ferry], ticket: [long]}
numbers: {route: [locomotives]}
setup:
  tickets: {draw: 3, also: {long: 1}, keep: 2, rest: box}    # 3 and a long one; those not kept leave the game
