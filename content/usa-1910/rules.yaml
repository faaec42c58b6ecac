# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  globetrotter: at the end, score 15 if you have the most completed tickets
