"""Ticket piles: drawing from them, what may be kept, and where the rest go.

Every pile lies in the one list `state.ticket_deck`, top first. A pile is those of its tickets that are in the list.
"""

from functools import lru_cache
from typing import assert_never

from .bits import TicketSet
from .board import MAIN_PILE, Rest, TicketDeal
from .parts import Ticket
from .state import Player, State


def in_name_order(tickets: list[Ticket]) -> list[Ticket]:
    """What every shuffle starts from, so that moving a line in tickets.yaml changes no game."""
    return sorted(tickets, key=_name_of)


@lru_cache(maxsize=4096)
def _name_of(ticket: Ticket) -> tuple[list[str], int, int]:
    return ticket.stops(), ticket.points, ticket.twin


def shuffled(state: State, tickets: list[Ticket]) -> list[Ticket]:
    return state.shuffled(tickets.copy())


def pile_sizes(state: State) -> dict[str, int]:
    """Without the discards."""
    board = state.board
    left = _mask(state.ticket_deck)
    return {name: (left & pile).bit_count() for name, pile in zip(board.ticket_piles, board.pile_tickets, strict=True)}


def can_draw(state: State) -> bool:
    """Whether drawing tickets as a turn would bring any."""
    board = state.board
    deal = board.later_tickets
    if len(board.ticket_piles) == 1:
        return bool(state.ticket_deck or state.ticket_discards)
    left = _available(state)
    if deal.draw and (sum(left) if deal.split else left[0]):
        return True
    return any(count and left[board.ticket_piles.index(tag)] for tag, count in deal.also.items())


def drawable(state: State, deal: TicketDeal) -> tuple[int, ...]:
    """The most that each pile could give to a split, once it has given its `also`."""
    board, deck, most = state.board, state.ticket_deck, deal.draw
    found: list[int] = []
    for name, pile in zip(board.ticket_piles, board.pile_tickets, strict=True):
        count = (state.ticket_discards & pile).bit_count() - deal.also.get(name, 0)
        for ticket in deck if deck and deck[0].bit & pile else deck[::-1]:  # a pile lies mostly together
            if ticket.bit & pile:
                count += 1
                if count >= most:
                    break
        found.append(min(max(count, 0), most))
    return tuple(found)


def splits(state: State, deal: TicketDeal) -> list[tuple[int, ...]]:
    """The ways to share the draw among the piles: a count for each. If too few are left, the one way takes them all."""
    left = drawable(state, deal)
    wanted = min(deal.draw, sum(left))
    ways: list[tuple[int, ...]] = [()]
    for place, size in enumerate(left):
        later = sum(left[place + 1 :])
        ways = [
            (*way, count)
            for way in ways
            for count in range(min(size, wanted - sum(way)), -1, -1)
            if sum(way) + count + later >= wanted
        ]
    return ways


def offer(state: State, player: Player, deal: TicketDeal, split: tuple[int, ...] | None = None) -> None:
    """Adds a deal to what the player is offered. Without a split, `draw` comes from the first pile."""
    drawn: list[Ticket] = []
    for place, name in enumerate(state.board.ticket_piles):
        count = (deal.draw if place == 0 else 0) if split is None else split[place]
        count += 0 if name == MAIN_PILE else deal.also.get(name, 0)
        if count:
            drawn += draw_tickets(state, count, name)
    player.offered = player.offered + drawn


def draw_tickets(state: State, count: int, pile: str | None = None) -> list[Ticket]:
    """So many from the top of a pile, or what is left. With none named, from the first pile and then the next."""
    board = state.board
    drawn: list[Ticket] = []
    for name, members in zip(board.ticket_piles, board.pile_tickets, strict=True):
        if pile is None or pile == name:
            drawn += _draw_from(state, members, count - len(drawn))
            discards = state.ticket_discards & members
            if len(drawn) < count and discards:
                state.ticket_discards ^= discards
                state.ticket_deck = state.ticket_deck + shuffled(state, in_name_order(board.tickets_in(discards)))
                drawn += _draw_from(state, members, count - len(drawn))
    return drawn


def keepable(deal: TicketDeal, offered: list[Ticket]) -> tuple[int, int]:
    """The fewest and the most that may be kept. A short deal, or a limit by tag, lowers the fewest."""
    most = len(offered)
    if deal.most_by_tag:
        most = _most_within_limits(deal, offered, [])
    if deal.most is not None:
        most = min(most, deal.most)
    return min(deal.keep, most), most


def may_keep(deal: TicketDeal, offered: list[Ticket], kept: TicketSet) -> bool:
    fewest, most = keepable(deal, offered)
    chosen = [ticket for ticket in offered if ticket.bit & kept]
    return fewest <= len(chosen) <= most and is_within_limits(deal, chosen)


def put_back(state: State, tickets: list[Ticket], rest: Rest, kept: TicketSet = 0) -> None:
    """All but those that are kept. A ticket whose pile left the game at set-up follows it."""
    board = state.board
    returning = board.piled_tickets & ~kept
    tickets = [ticket for ticket in tickets if ticket.bit & returning]
    if not tickets or rest == "box":
        return
    if rest == "deck":
        state.ticket_deck = state.ticket_deck + tickets
    elif rest == "shuffle-under":
        state.ticket_deck = state.ticket_deck + shuffled(state, in_name_order(tickets))
    elif rest == "discard":
        state.ticket_discards |= _mask(tickets)
    elif rest == "shuffle":
        returned = _mask(tickets)
        touched = sum([pile for pile in board.pile_tickets if pile & returned])
        together = [ticket for ticket in state.ticket_deck if ticket.bit & touched] + tickets
        others = [ticket for ticket in state.ticket_deck if not ticket.bit & touched]
        state.ticket_deck = others + shuffled(state, in_name_order(together))
    else:
        assert_never(rest)


def _draw_from(state: State, members: TicketSet, count: int) -> list[Ticket]:
    deck = state.ticket_deck
    if members == state.board.piled_tickets:
        state.ticket_deck = deck[count:]
        return deck[:count]
    drawn: list[Ticket] = []
    if count > 0:
        left = state.ticket_deck = deck.copy()
        for place, ticket in enumerate(deck):
            if ticket.bit & members:
                del left[place - len(drawn)]
                drawn.append(ticket)
                if len(drawn) == count:
                    break
    return drawn


def _available(state: State) -> list[int]:
    """What each pile could give, with its discards."""
    left = _mask(state.ticket_deck) | state.ticket_discards
    return [(left & pile).bit_count() for pile in state.board.pile_tickets]


def is_within_limits(deal: TicketDeal, kept: list[Ticket]) -> bool:
    return all(sum([tag in ticket.tags for ticket in kept]) <= most for tag, most in deal.most_by_tag.items())


def _most_within_limits(deal: TicketDeal, rest: list[Ticket], kept: list[Ticket]) -> int:
    """A search, since a ticket may have several limited tags."""
    if not rest:
        return len(kept)
    more = [*kept, rest[0]]
    best = _most_within_limits(deal, rest[1:], more) if is_within_limits(deal, more) else 0
    return best if best >= len(kept) + len(rest) - 1 and best else max(best, _most_within_limits(deal, rest[1:], kept))


def _mask(tickets: list[Ticket]) -> TicketSet:
    return sum([ticket.bit for ticket in tickets])
