"""Holds typed clauses to the content: numbers and table rows are there, and checks are so."""
