"""Effects and spots, as a view reports them."""

from typing import NamedTuple, assert_never

from .effects import BANK, Holder, Spot, Transfer, seat_of
from .parts import City, Route, Token
from .state import State


class Effect(NamedTuple):
    """A `giver` or `receiver` is a seat, a city, a route, a spot's name, or None for the bank or the box."""

    clause: str
    thing: Token | str
    amount: int
    giver: int | City | Route | str | None
    receiver: int | City | Route | str | None


class SpotContents(NamedTuple):
    tokens: dict[Token, int]
    cards: int


def by_token(state: State, counts: list[int], visible: tuple[str, ...] = ()) -> dict[Token, int]:
    """Those of which there are any; with `visible`, only those of such visibility."""
    tokens = state.board.tokens
    return {
        tokens[id]: count
        for id, count in enumerate(counts)
        if count and (not visible or tokens[id].visibility in visible)
    }


def effects_seen(state: State, seat: int | None, transfers: list[Transfer]) -> tuple[Effect, ...]:
    """Those that look alike are added up, which also hides how many sorts they were of.

    With no seat, no token is hidden: that suits a what-if, which has forgotten the secrets already.
    """
    totals: dict[Effect, int] = {}
    for transfer in transfers:
        thing = _thing_seen(state, seat, transfer)
        if thing is not None:
            giver, taker = _holder(state, transfer.giver), _holder(state, transfer.taker)
            if transfer.amount < 0:
                giver, taker = taker, giver
            effect = Effect(transfer.clause, thing, 0, giver, taker)
            totals[effect] = totals.get(effect, 0) + abs(transfer.amount)
    return tuple([Effect(each.clause, each.thing, total, each.giver, each.receiver) for each, total in totals.items()])


def _thing_seen(state: State, seat: int | None, transfer: Transfer) -> Token | str | None:
    board, thing, sort = state.board, transfer.thing, transfer.sort
    match thing:
        case "points":
            return "points"
        case "draws":
            return board.decks[sort]
        case "cards":
            return board.cards[sort].deck
        case "pieces":
            return f"{board.kinds[sort]} piece"  # a deck often has the same name
        case "buildings":
            return board.building_kinds[sort]
        case "tickets" | "showing":
            return "ticket"
        case "tokens":
            token, ends = board.tokens[sort], (transfer.giver, transfer.taker)
            on_the_table = any(not isinstance(end, int) for end in ends)
            if token.visibility == "open" or on_the_table or seat is None or seat in ends:
                return token
            return token.kind if token.visibility == "counted" else None
        case _:
            assert_never(thing)


def _holder(state: State, holder: Holder) -> int | City | Route | str | None:
    if isinstance(holder, Spot):
        return state.board.spots[holder.index // len(state.players)]
    return None if isinstance(holder, int) and seat_of(holder) <= BANK else holder
