decks:
  event:
    - {face: bonus, colors: all, count: 2, tags: [action]}
    - {face: passenger, count: 6, tags: [coin], numbers: {money: 2}}
