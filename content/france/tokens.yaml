# yaml-language-server: $schema=../../schemas/tokens.schema.json
tokens:
  track:
    sorts:
      two-space: {colors: all, bank: 2, numbers: {length: 2}}
      three-space: {colors: all, bank: 2, numbers: {length: 3}}
      four-space: {colors: all, bank: 2, numbers: {length: 4}}
      five-space: {colors: all, bank: 2, numbers: {length: 5}}

checks:
  box-tracks: check that the number of tracks is 64
