change:
  cities:
    - {name: Dallas, tags: [texan]}
    - {name: El Paso, tags: [texan]}
    - {name: Houston, tags: [texan]}
