# yaml-language-server: $schema=../../schemas/tokens.schema.json
spots:
  warehouse: {each: true}
