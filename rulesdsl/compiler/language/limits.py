"""The limits on one clause, which docs/clauses.md states. The reader limits its characters."""

MOST_WORDS = 300
LARGEST_NUMBER = 1_000_000
MOST_DIGITS = 90  # of a product
# These two count a definition's own text wherever it is used, unless it is static and so becomes a plain list.
DEEPEST = 30
MOST_PARTS = 500
MOST_REVEALED = 20
MOST_MOVES = 10  # that one effect has you make
