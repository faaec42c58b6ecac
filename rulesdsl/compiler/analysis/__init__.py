"""Figures worked out from a game, shared by the checks, `stats` and `diff`."""
