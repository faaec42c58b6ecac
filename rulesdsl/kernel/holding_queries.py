"""What rules ask about who holds which tokens, cards and tickets. Tokens are a count of each sort, by id."""

from collections.abc import Iterable
from itertools import compress
from typing import TypeVar

from .bits import CitySet, KindSet, TicketSet, ids, union
from .cards import CardSet, Pile
from .parts import Building, Token
from .player import Player
from .state import State

Item = TypeVar("Item")


def count_tokens(counts: list[int], sorts: int) -> int:
    return sum([counts[sort] for sort in ids(sorts)])


def sorts_in(counts: list[int]) -> int:
    found = 0
    for sort in compress(range(len(counts)), counts):
        found |= 1 << sort
    return found


def tokens_in(state: State, counts: list[int], sorts: int) -> list[Token]:
    """Once for every copy."""
    return [state.board.tokens[sort] for sort in ids(sorts) for _ in range(counts[sort])]


def each_sort_in(state: State, counts: list[int], sorts: int) -> list[Token]:
    return [token for token in compress(state.board.tokens, counts) if token.bit & sorts]


def pooled(state: State, holdings: Iterable[list[int]]) -> list[int]:
    total = [0] * len(state.board.tokens)
    for counts in holdings:
        for sort, count in enumerate(counts):
            total[sort] += count
    return total


def tokens_in_game(state: State) -> list[int]:
    return [token.copies(len(state.players)) for token in state.board.tokens]


def one_of_each_sort(state: State) -> list[int]:
    return [min(count, 1) for count in tokens_in_game(state)]


def tokens_on_cities(state: State, cities: CitySet) -> list[int]:
    return pooled(state, [state.on_city[city] for city in ids(cities)])


def places_with(by_sort: list[int], sorts: int) -> int:
    """The cities, or the routes, that have a token of one of these sorts."""
    if sorts.bit_count() == 1 and sorts > 0:
        return by_sort[sorts.bit_length() - 1]
    found = 0
    for sort, places in enumerate(by_sort):
        if places and sorts >> sort & 1:
            found |= places
    return found


def seniority(you: Player, sorts: int) -> int:
    if sorts.bit_count() == 1:
        return you.seniority[sorts.bit_length() - 1]
    return max([you.seniority[sort] for sort in ids(sorts)], default=0)


def cards_in_bank(state: State) -> Pile:
    """The decks and their discards."""
    cards = state.board.cards
    return state.discards + sum([cards[card].unit for deck in state.decks for card in deck])


def count_in_bank(state: State, cards: CardSet) -> int:
    """Those of `cards_in_bank`. A deck that they take in whole is not looked through."""
    count = cards.count(state.discards)
    for deck, stack in enumerate(state.decks):
        whole = state.board.deck_cards[deck].members
        count += len(stack) if cards.members & whole == whole else sum([cards.members >> id & 1 for id in stack])
    return count


def tickets_in_bank(state: State) -> TicketSet:
    return union([ticket.bit for ticket in state.ticket_deck]) | state.ticket_discards


def tickets_in_box(state: State) -> TicketSet:
    offered = union([ticket.bit for player in state.players for ticket in player.offered])
    held = union([player.tickets for player in state.players])
    return state.board.all_tickets & ~(tickets_in_bank(state) | offered | held)


def new_sites(state: State, you: Player, kinds: KindSet, cities: CitySet) -> int:
    """Where you might build these kinds, bans aside: a mask of the cities for each kind, the first kind's lowest."""
    found = 0
    for kind, left in enumerate(you.unbuilt):
        if left and kinds >> kind & 1:
            found |= cities << kind * len(state.board.cities)
    return found


def as_sites(state: State, buildings: list[Building]) -> int:
    """Such a mask."""
    return union([each.places << each.kind_id * len(state.board.cities) for each in buildings])


def chained(groups: Iterable[list[Item]]) -> list[Item]:
    return [item for group in groups for item in group]


def distinct(groups: Iterable[list[Player]]) -> list[Player]:
    """Each player once, in seat order."""
    by_seat = {player.seat: player for group in groups for player in group}
    return [by_seat[seat] for seat in sorted(by_seat)]
