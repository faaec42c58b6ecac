"""One game among bots, watched through the engine's public interface."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, assert_never

from rulesdsl.tools.bots import Bot, BotClass
from rulesdsl.tools.bots.outlook import attainable_routes
from rulesdsl.tools.playtest.running.failures import BotFailure, bot_error, engine_error, illegal_move
from rulesdsl.tools.playtest.running.measures import Subjects
from rulesdsl.tools.playtest.running.schedule import bot_rng
from rulesdsl.tools.playtest.running.token_flow import TokenFlow

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Route
    from rulesdsl.kernel.view import View


class Match:
    """After `play`, the game is over, or has a `failure`, or else has stalled."""

    def __init__(self, engine: ModuleType, subjects: Subjects, seats: Sequence[str], seed: int) -> None:
        self.game: BaseGame = engine.Game(len(seats), seed)
        self.views: list[View] = [self.game.view(seat) for seat in range(len(seats))]
        self.subjects = subjects
        self.seats = seats
        self.failure: BotFailure | None = None
        self.offers: dict[int, int] = {}  # how often each ticket was dealt or drawn
        self.kept: Counter[int] = Counter()
        self.actions_offered: Counter[str] = Counter()  # by clause
        self.actions_used: Counter[str] = Counter()
        self.tokens = TokenFlow(self.views) if engine.BOARD.tokens else None
        self.dry_turns = dict.fromkeys(engine.BOARD.decks, 0)
        self.short_turns = 0
        self.blocking: set[int] = set()  # links that a claim shut to a bot that wanted them
        self.planners: list[tuple[int, Bot]] = []  # the seats whose bots say what they want
        self._engine = engine
        self._seed = seed
        self._acting: int | None = None  # the seat whose bot's code is running

    def play(self, classes: Mapping[str, BotClass], turn_cap: int) -> None:
        random.seed(self._seed)  # so that a bot that ignores its own generator still repeats itself
        try:
            self._play(self._seat_bots(classes), turn_cap)
        except (Exception, SystemExit) as error:
            if isinstance(error, self._engine.IllegalMove) and self._acting is None:
                self.failure = illegal_move(self.seats[self.game.player], self.game.player, error)
            elif self._acting is None:
                self.failure = engine_error(error)
            else:
                self.failure = bot_error(self.seats[self._acting], self._acting, error)

    def _seat_bots(self, classes: Mapping[str, BotClass]) -> list[Bot]:
        bots = []
        for seat, name in enumerate(self.seats):
            self._acting = seat
            bot = classes[name](self.views[seat], bot_rng(self._seed, seat))
            bots.append(bot)
            if hasattr(bot, "wanted"):
                self.planners.append((seat, bot))
        return bots

    def _play(self, bots: list[Bot], turn_cap: int) -> None:
        game, table, full_draw = self.game, self.views[0], self.subjects.ticket_draw
        while not game.over:
            seat, phase = game.player, table.phase
            paying = False
            match phase:
                case "turn":
                    if table.turns >= turn_cap:
                        return
                    empty, is_short = table.empty_decks, table.tickets_left < full_draw
                    is_short = is_short and table.tickets_left + len(table.ticket_discards) < full_draw
                    if (empty or is_short) and self._has_room(seat):
                        self.short_turns += is_short
                        for deck in empty:
                            self.dry_turns[deck] += 1
                case "take" | "refill" | "mix" | "swap" | "split" | "choose" | "over":
                    pass  # nothing to measure
                case "pay" | "surcharge":
                    paying = True
                case "keep":
                    for ticket in self.views[seat].offered:
                        self.offers[ticket.id] = self.offers.get(ticket.id, 0) + 1
                case _:
                    assert_never(phase)
            self._acting = seat
            moves, question = game.legal_moves(), table.question if phase == "choose" else None
            move = bots[seat].choose(moves)
            self._acting = None
            game.play(move)
            if phase == "keep":
                self.kept.update(ticket.id for ticket in move.target)
            elif self.subjects.actions and phase in ("turn", "choose"):
                self._note_offers(moves, move, question.clause if question else "")
            if self.tokens:
                self.tokens.note_move(seat)
            if paying and isinstance(move.target, self._engine.Route):
                self._note_block(move.target, seat)

    def _note_offers(self, moves: Sequence[Move], chosen: Move, asking: str) -> None:
        """A "you may" within a designer's action is not counted again."""
        if not asking:
            self.actions_offered.update(move.target for move in moves if move.action == "use")
            if chosen.action == "use":
                self.actions_used[chosen.target] += 1
        elif asking not in self.views[0].board.actions and any(move.action == "decline" for move in moves):
            self.actions_offered[asking] += 1
            self.actions_used[asking] += chosen.action != "decline"

    def _has_room(self, seat: int) -> bool:
        """Players with nothing left to claim must draw until the decks are empty, however large those are."""
        view = self.views[seat]
        pieces = view.pieces()
        return any(route.length <= pieces[route.kind] for route in view.open_routes())

    def _note_block(self, route: Route, claimer: int) -> None:
        if self.views[0].owner(route) is None:
            return  # there is a surcharge still to pay
        link = self.subjects.link_of[route.id]
        ids = self.subjects.links[link].lanes
        lanes = {self.views[0].board.routes[lane] for lane in ids}
        for seat, bot in self.planners:
            if seat != claimer:
                self._acting = seat
                wanted = getattr(bot, "wanted", ())
                view = self.views[seat]
                if link not in self.blocking and not lanes.isdisjoint(wanted) and is_shut_out(view, lanes):
                    self.blocking.add(link)
        self._acting = None


def is_shut_out(view: View, lanes: set[Route]) -> bool:
    """Whether no lane serves the seat, or can yet be had."""
    if any(map(view.is_open, lanes)) or not lanes.isdisjoint(view.usable_routes()):
        return False
    return all(view.owner(lane) is not None for lane in lanes) or lanes.isdisjoint(attainable_routes(view))
