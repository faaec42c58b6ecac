# yaml-language-server: $schema=../../schemas/decks.schema.json
decks:
  train:
    - {face: train, colors: all, count: 6}
    - {face: wild, wild: true, count: 8}

checks:
  box-cards: check that the number of cards is 44
  box-wilds: check that the number of wild cards is 8
