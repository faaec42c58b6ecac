"""A game on paper: the board at true size, its cards and its rules."""
