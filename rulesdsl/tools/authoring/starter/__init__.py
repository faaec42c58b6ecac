"""New games: the starter that `init` makes, and the writing of files that `import` shares with it."""
