# yaml-language-server: $schema=../../schemas/tokens.schema.json
tokens:
  passenger: {colors: [white, blue, yellow, black, red, green], bank: 10}

checks:
  box-passengers: check that the number of passengers is 60
