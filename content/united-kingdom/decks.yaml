# yaml-language-server: $schema=../../schemas/decks.schema.json
decks:
  train:
    - {face: train, colors: all, count: 12}
    - {face: wild, wild: true, count: 20}

checks:
  box-cards: check that the number of cards is 116
  box-wilds: check that the number of wild cards is 20
