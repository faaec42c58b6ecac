"""Proofs against the content: every number and table row that a clause reads exists, and every check holds."""
