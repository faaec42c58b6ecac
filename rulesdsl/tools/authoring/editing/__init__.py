"""Edits to the files of a game that keep their comments, order and style, and can be shown, written and undone."""
