"""A game being played, or a record being read, and what the page may be told of it."""
