"""Who sits where in a person's game."""

from collections.abc import Sequence

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import BUILT_IN
from rulesdsl.tools.playtest.running.schedule import line_up, player_count
from rulesdsl.tools.records.files import YOU, Record


def new_seats(game: Game, players: int | None, seat: int, bots: Sequence[str]) -> list[str]:
    """`seat` counts from 1."""
    count = player_count([game], players, max(len(bots) + 1, seat))
    if seat > count:
        raise CannotRun(f"there is no seat {seat} in a game of {count} players")
    if YOU in bots:
        raise CannotRun("--bots names only your rivals; choose your own seat with --seat")
    seats = list(line_up(bots or ["planner"], count - 1))
    seats.insert(seat - 1, YOU)
    return seats


def saved_seats(game: Game, record: Record, bots: Sequence[str]) -> list[str]:
    """A file may come from anyone, so a bot that it names is run only if it is built in."""
    if record.seats.count(YOU) != 1:
        raise record.refusal("this is not a game that `rulesdsl play` saved. To see it, use `rulesdsl replay`")
    if bots:
        return new_seats(game, len(record.seats), record.seats.index(YOU) + 1, bots)
    if any(seat not in BUILT_IN for seat in record.seats if seat != YOU):
        rivals = ",".join(seat for seat in record.seats if seat != YOU)
        raise record.refusal(
            f"it was played against bots that are not built in. If you trust them, add --bots {rivals}"
        )
    return record.seats
