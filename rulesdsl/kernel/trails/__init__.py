"""Exact searches for trails: paths that may cross a city again, but never reuse a route."""
