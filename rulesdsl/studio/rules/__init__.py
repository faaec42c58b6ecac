"""The clauses, settings, decks, tables and tokens, as the Rules tab reads and edits them."""
