decks:
  ship:
    - {face: ship, colors: all, count: 3}
    - {face: triple ship, colors: [red, black], count: 2, value: 3}
    - {face: wild, wild: yes, count: 3}
  airship:
    - {face: airship, colors: all, count: "3"}
    - {face: zeppelin, colors: teal, count: 2, value: 2, tags: gilded, numbers: {worth-at-end: 4}}
