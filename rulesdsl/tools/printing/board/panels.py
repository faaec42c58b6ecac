"""The boxes on the board. Each is drawn from its own top left corner, before the layout finds it a place."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesdsl.common.text import counted
from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import SOFT_INK
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, NAVY, RED, Artwork

PADDING = 4.0
_TITLE_SIZE = 12
_WIDEST_TITLE = 96


class Panel(NamedTuple):
    width: float
    height: float
    markup: str


def panel(art: Artwork, width: float, height: float, parts: Sequence[str]) -> Panel:
    box = Rect(0, 0, width, height).grown(-0.3, -0.3)
    frame = svg.rect(box, 2.4, fill=art.theme.panel, stroke=NAVY, stroke_width=0.6)
    frame += svg.rect(box.grown(-1.1, -1.1), 1.5, fill="none", stroke=GOLD, stroke_width=0.35)
    return Panel(width, height, frame + "".join(parts))


def title(art: Artwork) -> Panel:
    """What stands before a colon is the series, and is set small."""
    series, _, name = art.game.name.rpartition(": ")
    width = min(_WIDEST_TITLE, max(48, art.type.width(name, _TITLE_SIZE), art.type.width(series, 4.6))) + 3 * PADDING
    top, room = PADDING + 4.5 * bool(series) - 1, width - 3 * PADDING
    fewest, most = art.game.settings.min_players, art.game.settings.max_players
    players = counted(most, "player") if fewest == most else f"{fewest}–{most} players"
    parts = [
        art.type.line(series, complex(width / 2, PADDING + 1.6), 4.6, RED, room=room) if series else "",
        art.type.block(name.split(), Rect(1.5 * PADDING, top, width - 1.5 * PADDING, top + 14), _TITLE_SIZE, NAVY),
        art.type.line(players, complex(width / 2, top + 16), 3.6, SOFT_INK, bold=False),
    ]
    return panel(art, width, top + 17 + PADDING, parts)
