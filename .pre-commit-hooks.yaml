- id: rulesdsl-lint
  name: rulesdsl lint
  description: Check the games whose files changed.
  entry: rulesdsl lint
  language: python
  files: (?i)(^|/)(game|decks?|rules|map|tickets?|scenarios)\.ya?ml$
  require_serial: true    # one run, so that a game with several changed files is reported once
