change:
  cities:
    - {name: Las Vegas, tags: [sight], numbers: {fame: 3}}
    - {name: Santa Fe, tags: [sight], numbers: {fame: 1}}
