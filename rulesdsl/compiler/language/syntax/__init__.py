"""Lexing and parsing: from the text of a sentence to its syntax tree. Nothing here knows what a word means."""
