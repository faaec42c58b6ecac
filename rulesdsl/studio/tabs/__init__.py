"""The server's side of each tab."""
