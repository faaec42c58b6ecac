"""Fast paths. Each gives the same games as the plain code that it overrides, and a test holds it to that."""
