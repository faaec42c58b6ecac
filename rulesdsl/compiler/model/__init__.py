"""The resolved game: immutable and typed, with the source span of every part."""
