"""A kind of rule that no clause can state: settings.py and impossible.py list them."""

from typing import NamedTuple


class Elsewhere(NamedTuple):
    pattern: str
    message: str
    help: str
