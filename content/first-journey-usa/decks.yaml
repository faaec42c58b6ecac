# yaml-language-server: $schema=../../schemas/decks.schema.json
decks:
  train:
    - {face: train, colors: all, count: 10}
    - {face: wild, wild: true, count: 12}

checks:
  box-cards: check that the number of cards is 72
