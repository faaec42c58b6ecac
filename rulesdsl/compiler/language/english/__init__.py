"""Ordinary English, reworded into the forms that the grammar has."""
