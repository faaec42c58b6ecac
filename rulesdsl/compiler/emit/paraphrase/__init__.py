"""Says a clause back from its IR, in full: a sentence of the language that compiles to the same meaning."""
