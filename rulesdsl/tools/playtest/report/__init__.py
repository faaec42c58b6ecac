"""A playtest's report: for the terminal, as JSON, and as a web page."""
