"""Bots play a game many times, and a report says what to change."""
