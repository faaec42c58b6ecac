"""Watching and playing one game at the terminal."""
