scenarios:
  - name: paths of 2, 3 and 1
    you: {routes: [[Denver, Santa Fe]]}
    rivals:
      - routes: [[Chicago, Duluth]]
      - routes: [[Dallas, Houston]]
    expect: {scores: [7, 14, 1]}
  - name: paths of 2, 3 and 3
    you: {routes: [[Denver, Santa Fe]]}
    rivals:
      - routes: [[Chicago, Duluth]]
      - routes: [[Calgary, Vancouver]]
    expect: {scores: [2, 14, 14]}
