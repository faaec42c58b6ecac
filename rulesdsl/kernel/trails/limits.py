"""The time to find a tour's order can grow as a power of its cities. Past both limits, the search may give up."""

from typing import Final

MOST_STOPS_SURE: Final = 6
MOST_ROUTES_SURE: Final = 24
STEPS_BEFORE_GIVING_UP: Final = 100_000  # about a second
