# yaml-language-server: $schema=../../schemas/tokens.schema.json
tokens:
  share:
    counted: true    # held face down
    sorts:
      pennsylvania: {bank: 15, prizes: [30, 21, 14, 9, 6]}
      baltimore-ohio: {bank: 10, prizes: [20, 14, 9, 5, 2]}
      erie: {bank: 8, prizes: [16, 10, 5, 1]}
      reading: {bank: 7, prizes: [14, 9, 5]}
      lehigh-valley: {bank: 6, prizes: [12, 7, 3]}
      new-york-central: {bank: 5, prizes: [10, 6, 3]}
      western-maryland: {bank: 4, prizes: [9, 5]}
      jersey-central: {bank: 3, prizes: [8, 5]}
      buffalo-rochester: {bank: 2, prizes: [7, 4]}

checks:
  box-shares: check that the number of shares is 60
