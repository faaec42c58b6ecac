# yaml-language-server: $schema=../../schemas/decks.schema.json
decks:
  train:
    - {face: train, colors: all, count: 7}
    - {face: anchor train, colors: all, count: 4, tags: [anchor]}
    - {face: wild, wild: true, count: 14}
  ship:
    - {face: ship, colors: all, count: 4, tags: [anchor]}
    - {face: double ship, colors: all, count: 6, value: 2}

checks:
  box-train-cards: check that the number of train cards is 80
  box-ship-cards: check that the number of ship cards is 60
  box-wilds: check that the number of wild cards is 14
