"""What `build` writes: Python, diagrams and the rules reference."""
