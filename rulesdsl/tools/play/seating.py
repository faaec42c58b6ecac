"""Who sits where in a game that people play."""

from collections.abc import Sequence

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import BUILT_IN
from rulesdsl.tools.playtest.running.schedule import line_up, player_count
from rulesdsl.tools.records.files import YOU, Record


def new_seats(game: Game, players: int | None, seat: int, bots: Sequence[str], people: int = 1) -> list[str]:
    """The people sit side by side, from `seat`, which counts from 1."""
    named = max(len(bots) + people, seat)
    count = player_count([game], players, named)
    if seat > count:
        raise CannotRun(f"there is no seat {seat} in a game of {count} players")
    if people > count:
        raise CannotRun(f"there are no seats for {people} people in a game of {count} players")
    theirs = {(seat - 1 + person) % count for person in range(people)}
    return _with_bots([YOU if each in theirs else "" for each in range(count)], bots)


def _with_bots(seats: Sequence[str], bots: Sequence[str]) -> list[str]:
    if YOU in bots:
        raise CannotRun("--bots names only your rivals; choose your own seat with --seat, and share with --people")
    free = len(seats) - seats.count(YOU)
    if bots and not free:
        raise CannotRun("people have every seat, so there is none for --bots")
    rivals = iter(line_up(bots or ["planner"], free))
    return [YOU if seat == YOU else next(rivals) for seat in seats]


def saved_seats(record: Record, bots: Sequence[str]) -> list[str]:
    """A file may come from anyone, so a bot that it names is run only if it is built in."""
    if YOU not in record.seats:
        raise record.refusal("this is not a game that `rulesdsl play` saved. To see it, use `rulesdsl replay`")
    if bots:
        return _with_bots(record.seats, bots)
    if any(seat not in BUILT_IN for seat in record.seats if seat != YOU):
        rivals = ",".join(seat for seat in record.seats if seat != YOU)
        raise record.refusal(
            f"it was played against bots that are not built in. If you trust them, add --bots {rivals}"
        )
    return record.seats
