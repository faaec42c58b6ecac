"""Name resolution and type checking: from a syntax tree to the IR of a clause."""
