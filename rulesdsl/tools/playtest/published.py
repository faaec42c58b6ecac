"""What the planners do on the published boards. `python -m rulesdsl.tools.playtest.survey` measures it."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.wording import percent
from rulesdsl.tools.playtest.yardsticks import Yardstick

FORMAT = 1
FILE = Path(__file__).with_name("published.json")

_Run = dict[str, Any]  # one board, with one number of players

_LIKE_SIZE = 1.5  # times as many pieces, or as few
_FEWEST_BOARDS = 3


class Range(NamedTuple):
    low: float
    high: float

    def words(self, is_rate: bool) -> str:
        low, high = (percent(end) if is_rate else f"{round(end, 1 if self.high < 10 else None):,}" for end in self)
        return low if low == high else f"{low} to {high}"


class Peers(NamedTuple):
    """The published boards that a game is set beside, and the range of each figure over them."""

    boards: list[str]
    ranges: dict[Yardstick, Range]
    highest: dict[Yardstick, float]  # with any number of players, where there is no range for this number


def peers_of(results: Results) -> Peers:
    """Those with as many players and about as many pieces, if there are enough. None, unless only planners play."""
    if set(results.bots) != {"planner"}:
        return Peers([], {}, {})
    pieces = results.game.settings.kept_pieces
    runs = _of_like_size([run for run in _runs() if run["players"] == results.plan.players], pieces)
    ranges = _ranges(runs)
    highest = {each: usual.high for each, usual in (_ranges(_of_like_size(_runs(), pieces)) | ranges).items()}
    return Peers([run["board"] for run in runs], ranges, highest)


def _of_like_size(runs: list[_Run], pieces: int) -> list[_Run]:
    alike = [run for run in runs if pieces / _LIKE_SIZE <= run["pieces"] <= pieces * _LIKE_SIZE]
    return alike if len({run["board"] for run in alike}) >= _FEWEST_BOARDS else runs


def _ranges(runs: list[_Run]) -> dict[Yardstick, Range]:
    figures = {each: [run["figures"][each] for run in runs if each in run["figures"]] for each in Yardstick}
    return {each: Range(min(values), max(values)) for each, values in figures.items() if len(values) > 1}


@cache
def _runs() -> list[_Run]:
    return list(json.loads(FILE.read_text(encoding="utf-8"))["runs"])
