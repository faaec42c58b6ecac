decks:
  airship:
    - {face: airship, colors: all, count: 5}
