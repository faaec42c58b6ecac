"""Guesses at a sentence that has no reading: its parts are found in any order, and put together again."""
