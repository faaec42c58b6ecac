"""What a designer may ask of the printed kit."""

from pathlib import Path
from typing import NamedTuple

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}  # upright, in millimetres
SHORTEST_SIDE, LONGEST_SIDE = 100, 5000  # of a board; a PDF's page ends at 5,080 mm


class KitOptions(NamedTuple):
    paper: str = "a4"  # one of PAPERS
    size: tuple[float, float] | None = None  # of the board; None lets the layout choose
    save_ink: bool = False
    background: Path | None = None  # a PNG or JPEG, in place of land and sea
    all_cards: bool = False  # also those that a standard box has
    fresh: bool = False  # forget the kept layout
