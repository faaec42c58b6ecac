# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: USA
extends: classic
