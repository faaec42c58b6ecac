# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  harbor-points: {0: 0, 1: 10, 2: 20, 3+: 30}

# This board has no pair routes and no tours.
remove: [pair-routes, tours]
