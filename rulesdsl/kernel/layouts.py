"""A position as a scenario gives it, by ids; and putting its tokens in place."""

from collections.abc import Mapping
from typing import TypedDict

from .effects import BANK, BOX, Holder, Spot
from .state import State, changed
from .stores import add_tokens, move_tokens, tokens_at

TokenCounts = Mapping[int, int]


class SpotLayout(TypedDict):
    tokens: TokenCounts
    cards: list[int]


class SeatLayout(TypedDict):
    """What one player holds."""

    hand: list[int] | None  # None for whatever free cards the routes give
    tickets: list[int]
    shown: list[int]  # among `tickets`
    routes: list[int]
    buildings: list[tuple[str, int]]  # a kind, and a city
    pieces: Mapping[str, int]  # of some kinds, once the routes are laid
    tokens: TokenCounts  # of some sorts, likewise
    spots: Mapping[str, SpotLayout]


class TableLayout(TypedDict):
    """What lies on the table. Each pile has its top first."""

    display: list[int]
    decks: list[list[int]]
    top_cards: list[int]  # these go on top of their decks
    discards: list[int]
    tickets: list[int]
    on_cities: Mapping[int, TokenCounts]
    on_routes: Mapping[int, TokenCounts]
    bank: TokenCounts  # of some sorts; the rest of those leave the game
    spots: Mapping[str, SpotLayout]


def give_starting_tokens(state: State) -> None:
    for token in state.board.tokens:
        add_tokens(state, BANK, token.id, token.bank)
        for player in state.players:
            add_tokens(state, player.seat, token.id, token.each)


def place_tokens(state: State, table: TableLayout, seats: list[SeatLayout]) -> None:
    """From the bank, rivals first. The cards of spots are placed too."""
    board = state.board
    for seat in [*range(1, len(seats)), 0]:
        for token, count in seats[seat]["tokens"].items():
            _hand_over(state, seat, token, count - tokens_at(state, seat)[token])
        _fill_spots(state, seats[seat]["spots"], seat)
    _fill_spots(state, table["spots"], 0)
    for city, tokens in table["on_cities"].items():
        for token, count in tokens.items():
            _hand_over(state, board.cities[city], token, count)
    for route, tokens in table["on_routes"].items():
        for token, count in tokens.items():
            _hand_over(state, board.routes[route], token, count)
    for id in range(len(board.tokens)):
        wanted = table["bank"].get(id, max(state.bank[id], 0))
        move_tokens(state, id, state.bank[id] - wanted, BANK, BOX)
        add_tokens(state, BANK, id, wanted - state.bank[id])  # if the routes' rewards have left it short


def _hand_over(state: State, holder: Holder, token: int, count: int) -> None:
    add_tokens(state, BANK, token, -count)
    add_tokens(state, holder, token, count)


def _fill_spots(state: State, spots: Mapping[str, SpotLayout], seat: int) -> None:
    for name, contents in spots.items():
        index = state.spot(state.board.spots.index(name), seat)
        state.spot_cards = changed(
            state.spot_cards, index, sum([state.board.cards[id].unit for id in contents["cards"]])
        )
        for token, count in contents["tokens"].items():
            _hand_over(state, Spot(index), token, count)
