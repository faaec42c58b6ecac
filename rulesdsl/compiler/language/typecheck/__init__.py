"""From a syntax tree to a typed clause: names, types, and what each sort of clause may read."""
