# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color
  mountains: to claim a mountain route, also pay its crossings in trains
  mountain-points: when you claim a mountain route, score twice its crossings

  explorer: at the end, score 10 if you lead in the largest group of your cities
  ties: break ties by most completed tickets, then most mountain routes

remove: [longest]
