# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 8: 21}
  mandala-points: {0: 0, 1: 5, 2: 10, 3: 20, 4: 30, 5+: 40}

rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color
  mandalas: at the end, score mandala-points for the number of your twice-joined tickets
