# yaml-language-server: $schema=../../schemas/decks.schema.json
decks:
  train:
    - {face: train, colors: all, count: 12}
    - {face: wild, wild: true, count: 14}

checks:
  box-cards: check that the number of cards is 110
  box-wilds: check that the number of wild cards is 14
