"""Passes over typed clauses: the walk, the static evaluator and interval analysis."""
