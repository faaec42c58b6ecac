"""Cards, tokens, payments and score sheets in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rulesdsl.common.text import counted, listed, table_lines
from rulesdsl.tools.records.files import YOU

if TYPE_CHECKING:
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Token
    from rulesdsl.kernel.view import View


def counts(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in amounts.items())


def some(amount: int, name: str) -> str:
    """Of a thing that the designer named. Its plural is not guessed unless a plain s will do."""
    return f"{amount} {name}" if name.endswith(("s", "x", "y", "ch", "sh")) else counted(amount, name)


def tokens(held: Mapping[Token, int]) -> str:
    return ", ".join(some(amount, token.name) for token, amount in held.items())


def cards(pile: Iterable[Card]) -> str:
    """Cards of one color are listed together."""
    ordered = sorted(pile, key=lambda card: (card.wild, card.deck, card.color or "", card.id))
    return counts(Counter(card.name for card in ordered)) or "no cards"


def payment(move: Move, laid: Sequence[Card] = ()) -> str:
    """All that a `pay` move hands over. `laid` are the cards that were laid as stand-ins before it."""
    pay: Any = move  # only a `pay` move has tokens and pieces
    parts = [cards(move.cards)] if move.cards else []
    parts += [f"{cards(laid)} as stand-ins"] if laid else []
    parts += [tokens(pay.tokens)] if pay.tokens else []
    parts += [counted(amount, f"extra {kind} piece") for kind, amount in pay.pieces.items()]
    return " plus ".join(parts) or "nothing"


def is_a(thing: object, kind: str) -> bool:
    """Each engine has classes of its own, so they are told by name: Route, City, Token and so on."""
    return type(thing).__name__ == kind


def thing_name(thing: Any) -> str:
    """A route is named by its cities alone."""
    return "–".join(city.name for city in thing.cities) if is_a(thing, "Route") else str(thing)


def seat_names(seats: Sequence[str], players: int) -> list[str]:
    """Seats count from 1, as people do. Where several people play, none of them is "you"."""
    labels = ["" if seat == YOU and seats.count(YOU) > 1 else f" ({seat})" for seat in seats] or [""] * players
    return [f"Seat {seat + 1}{label}" for seat, label in enumerate(labels)]


def score_sheets(game: BaseGame, names: Sequence[str]) -> Iterator[str]:
    yield "Score sheets" if game.over else "Score sheets so far, without what scores at the end"
    yield from table_lines([["", *seat_names((), game.players)], *score_rows(game)], indent="  ")
    if game.over:
        yield ""
        yield outcome(game, names)


def score_rows(game: BaseGame) -> list[list[str]]:
    """A clause's name and then each seat's points; last, the totals."""
    sheets = [game.score_sheet(seat) for seat in range(game.players)]
    rows = [[clause, *(str(sheet[clause]) for sheet in sheets)] for clause in sheets[0]]
    return [*rows, ["Total", *map(str, game.scores())]]


def outcome(game: BaseGame, names: Sequence[str]) -> str:
    """Who won a game that is over."""
    winners = game.winners()
    if game.view(0).winner is not None:
        return f"{names[winners[0]]} wins outright, whatever the scores."
    return f"{listed(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}."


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
    if view.tokens():
        yield f"  Tokens: {tokens(view.tokens())}"
    yield f"  Pieces left: {counts(view.pieces())}. Hand: {cards(view.hand)}"
