"""`suggest`: the drudgery of a new board, a step at a time. Each step keeps what is written and fills in the rest."""
