"""Finds where everything goes on a board at true size. NumPy and SciPy are imported only once they are needed."""

from rulesdsl.tools.printing.layout.entry import lay_out_board
from rulesdsl.tools.printing.layout.estimate import tight_routes
from rulesdsl.tools.printing.layout.layout_file import keep_layout
from rulesdsl.tools.printing.layout.options import DoesNotFit, LayoutOptions, Misfit, Progress, SpaceSize
from rulesdsl.tools.printing.layout.result import (
    BoardLayout,
    PlacedCity,
    PlacedLane,
    PlacedSpace,
    Signpost,
    layout_json,
)
from rulesdsl.tools.printing.layout.warp import Warp

__all__ = [
    "BoardLayout",
    "DoesNotFit",
    "LayoutOptions",
    "Misfit",
    "PlacedCity",
    "PlacedLane",
    "PlacedSpace",
    "Progress",
    "Signpost",
    "SpaceSize",
    "Warp",
    "keep_layout",
    "lay_out_board",
    "layout_json",
    "tight_routes",
]
