"""When a board's games end, estimated by asking `View.ends_if` about supposed routes and rounds."""

from __future__ import annotations

from bisect import bisect_left
from math import inf
from typing import TYPE_CHECKING, Final, NamedTuple

from .graph import Edge

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Route
    from rulesdsl.kernel.view import View

_MOST_ROUNDS: Final = 1000


class EndForecast(NamedTuple):
    rounds: float  # the end is triggered after so many, whatever anyone does; `inf` if there is no limit
    pieces_left: int  # how many a player with typical routes still holds on triggering the end


def forecast_end(blank: View, links: list[Edge]) -> EndForecast:
    rounds = bisect_left(range(_MOST_ROUNDS), True, key=lambda rounds: blank.ends_if(rounds=rounds))
    stock, left = dict(blank.board.pieces), blank.board.kept_pieces
    usual = sum([link.length for link in links]) / (len(links) or 1)
    lanes: list[Route] = []
    for link in sorted(links, key=lambda link: abs(link.length - usual)):
        if link.length <= min(stock[link.kind], left):
            stock[link.kind] -= link.length
            left -= link.length
            lanes.append(link.lanes[0])
    enough = bisect_left(range(len(lanes)), True, key=lambda count: _ends(blank, lanes[:count]))
    return EndForecast(
        rounds if 0 < rounds < _MOST_ROUNDS else inf,
        left + sum([lane.length for lane in lanes[enough:]]) if enough else 0,
    )


def _ends(blank: View, lanes: list[Route]) -> bool:
    try:
        return blank.ends_if(lanes)
    except ValueError:  # the pieces have run out
        return True
