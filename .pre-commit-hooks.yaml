- id: rulesdsl-lint
  name: rulesdsl lint
  description: Check the games whose files changed.
  entry: rulesdsl lint --staged
  language: python
  files: (?i)(^|/)(game|decks?|tokens?|rules|map|tickets?|scenarios)\.ya?ml$
  always_run: true        # a commit may only delete or misname a file, and then none is passed
  require_serial: true    # one run, so that a game with several changed files is reported once
