"""A game as the page sees it."""
