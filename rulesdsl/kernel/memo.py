"""Remembers which things fit a designer's definition, for as long as what it reads stays the same.

Nothing has to say that a position has changed: each answer is kept beside the parts of the state that it was worked
out from. A function here gives the parts that bear on one sort of thing. It may give a list of the state as it is only
if that list is replaced whole, never changed in place.
"""

from collections.abc import Callable
from typing import TypeAlias

from .player import Player
from .state import State

Definition: TypeAlias = Callable[[State, Player], int]


def remembered(*parts: Callable[[State], object], by_seat: bool = True) -> Callable[[Definition], Definition]:
    """Who owns each route is always read. Unless `by_seat`, the answer is the same for every player."""

    def remember(definition: Definition) -> Definition:
        last: dict[int, tuple[list[object], int]] = {}

        def members(state: State, you: Player) -> int:
            read: list[object] = [state.claimed]
            for player in state.players:
                read.append(player.routes)
            for part in parts:
                read.append(part(state))
            seat = you.seat if by_seat else 0
            known = last.get(seat)
            if known is None or known[0] != read:
                known = last[seat] = read, definition(state, you)
            return known[1]

        return members

    return remember


def while_same_tokens(state: State) -> object:
    held = [(player.tokens, player.seniority) for player in state.players]
    return held, state.bank, state.boxed_tokens, state.on_city, state.on_route, state.spot_tokens


def while_same_cards(state: State) -> object:
    hands = [player.hand for player in state.players]
    bank = state.discards, [deck.copy() for deck in state.decks]
    return hands, state.face_up, bank, state.boxed_cards, state.spot_cards, state.paid


def while_same_tickets(state: State) -> object:
    held = [(each.tickets, each.shown, each.offered, each.borrowed, each.shared) for each in state.players]
    return held, state.ticket_deck, state.ticket_discards


def while_same_pieces(state: State) -> object:
    return [(player.pieces.copy(), player.boxed, player.unlaid) for player in state.players]


def while_same_buildings(state: State) -> object:
    return [(each.kind_id, each.places, each.owner) for each in state.buildings], [p.unbuilt for p in state.players]


def while_same_scores(state: State) -> object:
    return [player.score for player in state.players]


def while_same_round(state: State) -> object:
    return state.rounds()
