"""The turn machine. It needs only the standard library, and knows no game's nouns."""
