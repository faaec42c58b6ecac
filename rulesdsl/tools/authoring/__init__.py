"""Everything that writes a designer's YAML."""
