"""The moves of a turn as a set of bits, so that a bot need not look at each one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, assert_never

from .memo import BoundedCache
from .things import is_route, is_site

if TYPE_CHECKING:
    from rulesdsl.kernel.board import Board
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Building, Route


class MoveIndex:
    """From the lowest bit: face-up cards by id, blind draws by deck, draw, exchange, pass, actions, routes, sites."""

    def __init__(self, board: Board) -> None:
        cards, decks = len(board.cards), len(board.decks)
        self.blind = {deck: 1 << cards + at for at, deck in enumerate(board.decks)}
        self.face_up = (1 << cards) - 1
        self.takes = (1 << cards + decks) - 1
        self.draw, self.exchange, self.pass_ = (1 << cards + decks + at for at in range(3))
        self.use = {name: 1 << cards + decks + 3 + at for at, name in enumerate(board.actions)}
        self.uses = sum(self.use.values())
        self._first_route = cards + decks + 3 + len(board.actions)
        self.claims = (1 << len(board.routes)) - 1 << self._first_route
        first_site = self._first_route + len(board.routes)
        self.builds = -1 << first_site
        self._first_sites = {kind: first_site + at * len(board.cities) for at, kind in enumerate(board.buildings)}
        self._moves: dict[int, Move] = {}
        self._bit_of = BoundedCache(self._learn, first_site + len(board.buildings) * len(board.cities)).__getitem__

    def read(self, moves: Sequence[Move]) -> int:
        return sum(map(self._bit_of, moves))

    def move(self, among: int) -> Move:
        """The first of some moves that have been read."""
        return self._moves[(among & -among).bit_length()]

    def moves(self, among: int) -> list[Move]:
        found = []
        while among:
            found.append(self.move(among))
            among &= among - 1
        return found

    def claim(self, route: Route) -> int:
        return 1 << self._first_route + route.id

    def build(self, site: Building) -> int:
        return 1 << self._first_sites[site.kind] + site.city.id

    def bit_for(self, target: object) -> int:
        return self.claim(target) if is_route(target) else self.build(target) if is_site(target) else 0

    def _learn(self, move: Move) -> int:
        action = move.action
        match action:
            case "take":
                bit = 1 << move.cards[0].id if move.cards else self.blind[move.target]
            case "claim":
                bit = self.claim(move.target)
            case "build":
                bit = self.build(move.target)
            case "draw":
                bit = self.draw
            case "exchange":
                bit = self.exchange
            case "pass":
                bit = self.pass_
            case "use":
                bit = self.use[move.target]
            case (
                "keep"
                | "mix"
                | "refill"
                | "pay"
                | "withdraw"
                | "swap"
                | "done"
                | "split"
                | "choose"
                | "decline"
                | "lay"
            ):
                raise ValueError(f"a turn can't start with {action}")
            case _:
                assert_never(action)
        self._moves[bit.bit_length()] = move
        return bit
