"""A game in progress, as programs see it."""

from os import urandom
from typing import Any, TypeVar

from . import records
from .fast.turns import FastMachine
from .journal import Journal
from .moves import DECLINE, Claim, Lay, Move, Moves, Pay, Refill, TakeCard
from .refusals import refusal
from .scoring import winners
from .state import State
from .table_view import player_at
from .view import View

G = TypeVar("G", bound="BaseGame")


class BaseGame:
    """An engine's `Game` adds the board and the rules."""

    __slots__ = ("_history", "_legal", "_machine", "_state", "over")

    def __init__(self, machine: FastMachine, players: int, seed: int | None, resumed: State | None) -> None:
        self._machine = machine
        self._history: list[Move] = []
        self._legal: Moves = ()
        if resumed is None:
            resumed = _deal(machine, players, seed)
            self._legal = machine.set_up(resumed)
        self._state = resumed
        resumed.journal = Journal(self._history)
        self.over = resumed.phase == "over"

    @property
    def player(self) -> int:
        """The seat to move."""
        return self._state.you.seat

    @property
    def players(self) -> int:
        return len(self._state.players)

    def legal_moves(self) -> Moves:
        return self._legal

    def play(self, move: Any) -> None:
        """Raises IllegalMove, and changes nothing, unless `move` is one of `legal_moves()`."""
        state = self._state
        # Fast paths for the commonest moves. Testing a bit of the set that they were listed from beats a search.
        if type(move) is TakeCard and move._bit & state.takeable and (state.phase == "turn" or state.phase == "take"):
            legal = self._machine.take(state, move)
        elif type(move) is Refill and state.phase == "refill" and state.stocked & move._bit:
            legal = self._machine.refill(state, move._deck)
        elif type(move) is Claim and state.phase == "turn" and move._route.bit & state.claimable:
            legal = self._machine.claim(state, move._route)
        elif type(move) is Pay and state.phase == "pay" and move is self._legal[-1]:
            legal = self._machine.pay(state, move)
        elif move is DECLINE and state.phase == "choose" and self._legal[-1] is move:
            legal = self._machine.decline(state)
        elif not _is_among(move, self._legal):
            raise refusal(self._machine, state, move)
        elif type(move) is Pay:
            legal = self._machine.pay(state, move)
        elif type(move) is Lay:
            legal = self._machine.lay(state, move)
        else:
            legal = self._machine.play(state, move)
        self._history.append(move)
        self._legal = legal
        if not legal:
            self.over = True

    def scores(self) -> list[int]:
        """The public track; once the game is over, the final scores."""
        return [player.score for player in self._state.players]

    def winners(self) -> list[int]:
        """Their seats; none until the game is over."""
        return winners(self._state, self._machine.rules) if self.over else []

    def score_sheet(self, seat: int) -> dict[str, int]:
        """Points by clause, adding up to the seat's score."""
        earned = player_at(self._state, seat).earned
        return {clause: earned.get(clause, 0) for clause in self._machine.rules.sheet}

    def view(self, seat: int) -> View:
        return View(self._machine, self._state, player_at(self._state, seat).seat)

    def record(self) -> dict[str, Any]:
        return records.write(self._machine.board, self.players, self._state.seed, self._history)

    def copy(self) -> "BaseGame":
        raise NotImplementedError  # only the engine's `Game` can make another

    def _copy_to(self, twin: G) -> G:
        twin._history = self._history.copy()
        if self._state.journal is not None:
            twin._state.journal = self._state.journal.copy(twin._history)
        twin._legal = self._legal
        return twin

    def _play_entries(self, entries: list[Any]) -> None:
        for number, entry in enumerate(entries, 1):
            self.play(records.find(entry, self._legal, number))

    def __repr__(self) -> str:
        standing = "over" if self.over else f"seat {self.player} to move"
        return f"<game of {self._machine.board.name}, {standing}, scores {self.scores()}>"


def _is_among(move: object, moves: tuple[object, ...]) -> bool:
    """Nearly always it is the very move that was offered, and looking for that is far quicker than comparing."""
    for each in reversed(moves):  # the moves that come first have fast paths
        if each is move:
            return True
    return move in moves


def _deal(machine: FastMachine, players: int, seed: int | None) -> State:
    board = machine.board
    if not isinstance(players, int) or not board.min_players <= players <= board.max_players:
        raise ValueError(f"{board.name} is for {board.min_players} to {board.max_players} players, not {players!r}")
    if seed is None:
        seed = int.from_bytes(urandom(6), "big")
    if not isinstance(seed, int):
        raise TypeError(f"a seed is a whole number, not {seed!r}")
    return machine.dealer.deal(players, int(seed))
