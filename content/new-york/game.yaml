# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: New York
extends: city
tags: {city: [attraction]}
