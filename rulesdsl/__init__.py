"""A compiler and validator for route-building board games.

The public interface is the `rulesdsl` command, the content format and the generated engines.
Every module of this package is private.
"""

__all__: list[str] = []
