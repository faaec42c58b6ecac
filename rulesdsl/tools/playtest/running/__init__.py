"""Playing many games, and adding up what happened in them."""
