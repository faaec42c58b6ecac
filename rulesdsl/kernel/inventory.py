"""What the giver of a handover has, and who may know it."""

from typing import assert_never

from .bits import has, ids, union
from .cards import Card
from .effects import ANYWHERE, BANK, BOX, DISPLAY, Automatic, Chosen, Handover, Holder, Spot, Transfer, seat_of
from .move_names import name_order
from .parts import City, Route, Ticket, Token
from .state import State
from .stores import tokens_at
from .tickets import in_name_order


def counts_for(state: State, handover: Handover) -> list[int]:
    """How many of each sort could be handed over."""
    among = handover.among
    return [count if among >> sort & 1 else 0 for sort, count in enumerate(_held(state, handover))]


def _held(state: State, handover: Handover) -> list[int]:
    board, thing, giver = state.board, handover.thing, handover.giver
    seat = seat_of(giver)
    match thing:
        case "tokens":
            return state.on_board() if giver == ANYWHERE else tokens_at(state, giver)
        case "cards":
            pile = _pile_at(state, giver)
            return [card.count(pile) for card in board.cards]
        case "tickets":
            in_piles = union([ticket.bit for ticket in state.ticket_deck]) | state.ticket_discards
            held = state.players[seat].tickets if seat >= 0 else in_piles if giver == BANK else 0
            return [held >> id & 1 for id in range(len(board.tickets))]
        case "pieces":
            return state.players[seat].pieces
        case "buildings":
            return state.players[seat].unbuilt
        case "points" | "draws" | "showing":
            return []  # these have no sorts to settle
        case _:
            assert_never(thing)


def _pile_at(state: State, holder: Holder) -> int:
    if isinstance(holder, Spot):
        return state.spot_cards[holder.index]
    if seat_of(holder) >= 0:
        return state.players[seat_of(holder)].hand
    if holder == BANK:
        return state.discards + sum([state.board.cards[id].unit for deck in state.decks for id in deck])
    return state.face_up if holder == DISPLAY else state.boxed_cards if holder == BOX else 0


def sort_order(state: State, handover: Handover) -> list[int]:
    """The sorts, in the order in which they go."""
    board = state.board
    if handover.thing == "tickets":
        order = [ticket.id for ticket in in_name_order(board.tickets_in(handover.among & board.all_tickets))]
    else:
        order = [sort for sort in range(len(_held(state, handover))) if has(handover.among, sort)]
    if handover.select in ("highest", "lowest"):
        sign = -1 if handover.select == "highest" else 1
        ranked = [(sign * _number(sort_of(state, handover, sort), handover.by), at) for at, sort in enumerate(order)]
        return [order[at] for _, at in sorted(ranked)]
    return order


def sort_of(state: State, handover: Handover, sort: int) -> Chosen:
    """As a player chooses it: a kind of piece or building goes by its name."""
    board, thing = state.board, handover.thing
    if thing == "tokens":
        return board.tokens[sort]
    if thing == "cards":
        return board.cards[sort]
    if thing == "tickets":
        return board.tickets[sort]
    return board.kinds[sort] if thing == "pieces" else board.building_kinds[sort]


def _number(thing: Chosen, name: str) -> int:
    if isinstance(thing, Token | Card | Ticket):
        return thing.numbers[name] if name in thing.numbers else int(getattr(thing, name, 0))
    return 0


def places_with(state: State, tokens: int) -> list[City | Route]:
    board, sorts = state.board, ids(tokens)
    places: list[City | Route] = [*board.cities_in(union([state.cities_with[id] for id in sorts]))]
    places += board.routes_in(union([state.routes_with[id] for id in sorts]))
    return sorted(places, key=name_order)


def is_hidden(state: State, handover: Handover, seat: int) -> bool:
    """Whether this seat can't see which of these things the giver has."""
    board, thing, giver = state.board, handover.thing, handover.giver
    if giver in (seat, DISPLAY):
        return False
    if thing == "tokens":
        seen = {token.visibility for token in board.tokens_in(handover.among)}
        return bool(seen - {"open"}) if seat_of(giver) >= 0 else giver == BANK and "secret" in seen
    if thing == "cards" and seat_of(giver) >= 0:
        return handover.among & ~board.open_cards.members != 0
    return thing in ("cards", "tickets")


def can_give_in_full(state: State, seat: int, effects: list[Automatic]) -> bool:
    """Whether the seat has all that these effects take from it, points aside."""
    asked = [_as_handover(effect) for effect in effects if effect.giver == seat]
    if not asked:
        return True
    gone: dict[tuple[str, int], int] = {}
    for handover in sorted(asked, key=lambda each: each.among.bit_count()):
        if handover.thing in ("points", "showing") or handover.takes_all:
            continue
        left = handover.amount
        for sort, count in enumerate(counts_for(state, handover)):
            given = min(left, count - gone.get((handover.thing, sort), 0)) if count else 0
            if given:
                gone[handover.thing, sort] = gone.get((handover.thing, sort), 0) + given
                left -= given
        if left:
            return False
    return True


def is_idle(state: State, seat: int, effect: Automatic) -> bool:
    """Whether the seat can see that it would move nothing."""
    if not effect.amount or effect.thing in ("points", "showing"):
        return not effect.amount
    if isinstance(effect, Transfer) and effect.thing == "draws":
        return not has(state.stocked, effect.sort)
    handover = _as_handover(effect)
    from_the_bank = handover.thing == "tokens" and handover.giver == BANK and handover.among > 0
    if from_the_bank and state.bank[handover.among.bit_length() - 1]:
        return False  # a short cut: the bank has the last of these sorts
    if is_hidden(state, handover, seat) and (handover.thing == "tokens" or seat_of(handover.giver) >= 0):
        return False
    held = _held(state, handover)
    return not any(held[sort] for sort in ids(handover.among & (1 << len(held)) - 1))


def _as_handover(effect: Automatic) -> Handover:
    if isinstance(effect, Handover):
        return effect
    return Handover(effect.thing, 1 << effect.sort, effect.amount, effect.giver, effect.taker)
