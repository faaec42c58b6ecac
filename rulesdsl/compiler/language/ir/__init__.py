"""Passes over the IR: traversal, constant evaluation and interval analysis."""
