# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: London
extends: city
colors: [purple, blue, yellow, orange, black, green]
pieces: {train: 17}
numbers: {region: [bonus]}
