# yaml-language-server: $schema=../../schemas/tokens.schema.json
tokens:
  bonus: {bank: 4}    # the coast-to-coast cards
