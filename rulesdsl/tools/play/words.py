"""Cards, counts and score sheets in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rulesdsl.common.text import listed, table_lines

if TYPE_CHECKING:
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.view import View


def counts(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in amounts.items())


def cards(pile: Iterable[Card]) -> str:
    """Cards of one color are listed together."""
    ordered = sorted(pile, key=lambda card: (card.wild, card.deck, card.color or "", card.id))
    return counts(Counter(card.name for card in ordered)) or "no cards"


def seat_names(seats: Sequence[str], players: int) -> list[str]:
    """Seats count from 1, as people do."""
    return [f"Seat {seat + 1}" + (f" ({seats[seat]})" if seats else "") for seat in range(players)]


def score_sheets(game: BaseGame, names: Sequence[str]) -> Iterator[str]:
    sheets = [game.score_sheet(seat) for seat in range(game.players)]
    yield "Score sheets" if game.over else "Score sheets so far, without what scores at the end"
    rows = [[clause, *(str(sheet[clause]) for sheet in sheets)] for clause in sheets[0]]
    yield from table_lines(
        [["", *seat_names((), game.players)], *rows, ["Total", *map(str, game.scores())]], indent="  "
    )
    if winners := game.winners():
        yield ""
        yield f"{listed(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def holdings(view: View, name: str) -> Iterator[str]:
    """Secrets included: for when the game is over, or is being replayed."""
    yield name
    for ticket in view.tickets:
        state = "completed" if ticket in view.completed else "not completed"
        if ticket.tour and ticket in view.completed:
            state += ", in order" if ticket in view.ordered else ", out of order"
        yield f"  {ticket}: {state}"
    if view.buildings():
        yield f"  Built {listed(map(str, view.buildings()))}"
    if view.borrowed():
        yield f"  Borrowed {listed(map(str, view.borrowed()))}"
    yield f"  Pieces left: {counts(view.pieces())}. Hand: {cards(view.hand)}"
