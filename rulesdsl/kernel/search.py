"""Exact searches for trails: paths that may cross a city again, but never reuse a route."""

from .trails_longest import longest_path
from .trails_ordered import in_order

__all__ = ["in_order", "longest_path"]
