"""What the giver of a handover has, and who may know it."""

from itertools import compress
from typing import assert_never

from .bits import TicketSet, ids, union
from .cards import Card
from .effects import ALL, ANYWHERE, BANK, BOX, DISPLAY, Automatic, Chosen, Handover, Holder, Spot, Thing, seat_of
from .holding_queries import cards_in_bank, tickets_in_bank
from .move_names import name_order
from .parts import City, Route, Ticket, Token
from .state import State
from .stores import tokens_at
from .tickets import in_name_order


def on_hand(state: State, handover: Handover) -> list[tuple[int, int]]:
    """Each sort that could be handed over, and how many of it, in the order in which they go."""
    board, thing, among, giver = state.board, handover.thing, handover.among, handover.giver
    if thing == "tickets":
        found = [(ticket.id, 1) for ticket in in_name_order(board.tickets_in(_tickets_at(state, giver) & among))]
    elif thing == "cards":
        pile = pile_at(state, giver)
        found = [(card.id, card.count(pile)) for card in board.cards if pile & card.field and among & card.bit]
    else:
        counts = _counts(state, thing, giver)
        found = [(sort, counts[sort]) for sort in compress(range(len(counts)), counts) if among >> sort & 1]
    if handover.by:
        sign = -1 if handover.select == "highest" else 1
        found.sort(key=lambda each: sign * _number(sort_of(state, handover, each[0]), handover.by))
    return found


def total_on_hand(state: State, handover: Handover) -> int:
    return sum([count for _, count in on_hand(state, handover)])


def _has_any(state: State, thing: Thing, among: int, giver: Holder) -> bool:
    """Whether `on_hand` would list anything. The bank's cards and tickets are searched only until one fits."""
    if thing == "tickets":
        deck = state.ticket_deck
        return (giver == BANK and bool(deck) and deck[0].bit & among != 0) or _tickets_at(state, giver) & among != 0
    if thing == "cards":
        if giver == BANK:
            for stack in state.decks:
                if stack and among >> stack[-1] & 1:
                    return True
        pile = pile_at(state, giver)
        return pile != 0 and any(pile & card.field and among & card.bit for card in state.board.cards)
    counts = _counts(state, thing, giver)
    among &= (1 << len(counts)) - 1
    while among:
        sort = among.bit_length() - 1
        if counts[sort]:
            return True
        among ^= 1 << sort
    return False


def _counts(state: State, thing: Thing, giver: Holder) -> list[int]:
    match thing:
        case "tokens":
            return state.on_board() if giver == ANYWHERE else tokens_at(state, giver)
        case "pieces":
            return state.players[seat_of(giver)].pieces
        case "buildings":
            return state.players[seat_of(giver)].unbuilt
        case "cards" | "tickets" | "points" | "draws" | "showing":
            return []  # the first two are not kept as counts, and the others have no sorts to settle
        case _:
            assert_never(thing)


def _tickets_at(state: State, holder: Holder) -> TicketSet:
    seat = seat_of(holder)
    return state.players[seat].tickets if seat >= 0 else tickets_in_bank(state) if holder == BANK else 0


def pile_at(state: State, holder: Holder) -> int:
    if isinstance(holder, Spot):
        return state.spot_cards[holder.index]
    if seat_of(holder) >= 0:
        return state.players[seat_of(holder)].hand
    if holder == BANK:
        return cards_in_bank(state)
    return state.face_up if holder == DISPLAY else state.boxed_cards if holder == BOX else 0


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


def is_hidden(state: State, thing: Thing, among: int, giver: Holder, seat: int) -> bool:
    """Whether this seat can't see which of these things the giver has."""
    if not isinstance(giver, int):
        return thing == "cards" or thing == "tickets"
    if giver in (seat, DISPLAY):
        return False
    board = state.board
    if thing == "tokens":
        return among & (board.unopen_tokens if giver >= 0 else board.secret_tokens if giver == BANK else 0) != 0
    if thing == "cards":
        return giver < 0 or among & ~board.open_cards.members != 0
    return thing == "tickets"


def can_give_in_full(state: State, seat: int, effects: list[Automatic]) -> bool:
    """Whether the seat has all that these effects take from it, points aside."""
    asked: list[Handover] = []
    for effect in effects:
        if effect.giver == seat and effect.amount != ALL and effect.thing not in ("points", "showing"):
            asked.append(_as_handover(effect))
    if not asked:
        return True
    gone: dict[tuple[str, int], int] = {}
    for handover in sorted(asked, key=lambda each: each.among.bit_count()) if len(asked) > 1 else asked:
        left = handover.amount
        for sort, count in sorted(on_hand(state, handover)):
            before = gone.get((handover.thing, sort), 0)
            given = min(left, count - before)
            gone[handover.thing, sort] = before + given
            left -= given
        if left:
            return False
    return True


def is_idle(state: State, seat: int, effect: Automatic) -> bool:
    """Whether the seat can see that it would move nothing."""
    thing, giver = effect.thing, effect.giver
    if thing == "points" or thing == "showing":
        return not effect.amount
    if effect.amount <= 0:
        return True
    among = effect.among if isinstance(effect, Handover) else 1 << effect.sort
    if thing == "draws":
        return not state.stocked & among
    if _has_any(state, thing, among, giver):
        return False
    return not (is_hidden(state, thing, among, giver, seat) and (thing == "tokens" or seat_of(giver) >= 0))


def _as_handover(effect: Automatic) -> Handover:
    if isinstance(effect, Handover):
        return effect
    return Handover(effect.thing, 1 << effect.sort, effect.amount, effect.giver, effect.taker)
