"""Spreadsheets to a game's files: sheets, then their layout and columns, then routes, tickets and cities."""
