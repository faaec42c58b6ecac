# yaml-language-server: $schema=../../schemas/tokens.schema.json
# The banks are large enough never to run out.
tokens:
  coin: {each: 30, bank: 200, secret: true}
  loan: {bank: 100}
