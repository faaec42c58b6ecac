"""The bot that plays for its tickets."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING

from .board_cache import board_cache_of
from .endgame import best_now, last_turns, turns_to_go
from .goals import Goals
from .hand import Hand
from .purchase import Purchase
from .tickets import Tickets

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Building, Route
    from rulesdsl.kernel.view import View

_NEARLY_DONE = 0.35  # of the pieces: with no more than this to place for its tickets, it thinks of more
_PATIENCE = 12  # turns without a claim or a building, after which it settles for less
_WILD_SLACK = 1  # wilds are saved while more cards than this are lacking beside them


class Planner:
    plays_tickets = True

    def __init__(self, view: View, rng: Random) -> None:
        self._view = view
        self._rng = rng
        board_cache = self._board_cache = board_cache_of(view)
        self._menu = board_cache.menu
        self._hand = Hand(view, board_cache)
        aims = self._aims = Goals(view, board_cache, self._hand, view.tickets if self.plays_tickets else ())
        self._agenda = aims.agenda
        self._tickets = Tickets(view, board_cache, aims.network, aims.supply, aims.plan, aims.sites)

        self._job: Purchase | None = None  # being paid for
        self._paid_for: Route | Building | None = None  # on its last turn
        self._balked = 0  # the moves that a surcharge has stopped, since its cards last changed
        self._draw_at = view.board.kept_pieces * _NEARLY_DONE if self.plays_tickets else -inf

    @property
    def wanted(self) -> list[Route]:
        """The routes that it means to claim for its tickets; of a double route, the lane that its cards suit."""
        links = self._aims.plan.links
        return [job.lane for job in self._agenda.jobs if job.lane is not None and job.link in links]

    def choose(self, moves: Sequence[Move]) -> Move:
        phase, hand = self._view.phase, self._hand
        if phase == "turn":
            return self._turn(self._menu.read(moves))
        if phase == "take":
            if not hand.stale:  # after a blind card the display is as it was, and not worth a second look
                hand.share_out(self._agenda.jobs)
            return hand.pick(self._menu.read(moves))
        if phase == "refill":
            return hand.refill(moves)
        if phase in ("pay", "surcharge"):
            return self._pay(moves, phase)
        if phase == "keep":
            self._aims.kept()
            hand.stale = True
            return self._keep(moves)
        supply = self._aims.supply
        if phase == "mix":
            return supply.choose_mix(moves, supply.needs(self._aims.plan.links))
        return supply.choose_swap(moves, self._aims.needs)

    def _keep(self, moves: Sequence[Move]) -> Move:
        if not self._aims.supply.playing:
            self._aims.network.refresh()
            return self._tickets.keep_first(moves)
        return self._tickets.keep_more(self._unstalling(moves))

    def _unstalling(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A player who can draw tickets may not pass, so keeping none for ever could hold up the game."""
        return [move for move in moves if move.target] if self._aims.idle > _PATIENCE else moves

    def _pay(self, moves: Sequence[Move], phase: str) -> Move:
        target = self._paid_for = self._view.target
        if phase == "pay":
            return self._hand.pay(moves, self._job)
        payments = [move for move in moves if move.action == "pay"]
        if payments:
            return self._hand.pay(payments, None)
        self._balked |= self._menu.bit_for(target) if target else 0
        self._paid_for = None
        return moves[0]

    def _turn(self, offered: int) -> Move:
        menu, hand, aims, agenda = self._menu, self._hand, self._aims, self._agenda
        self._job = None
        if self._paid_for is not None:
            aims.got(self._paid_for)
            self._paid_for = None
            self._balked = 0
        aims.supply.on_offer = offered & menu.exchange != 0
        aims.catch_up()
        hand.share_out(agenda.jobs)
        if self._balked and offered & (menu.takes | menu.claims | menu.builds) & ~self._balked:
            offered &= ~self._balked

        turns = turns_to_go(self._view, self._board_cache)
        if turns is not None:
            move = last_turns(self._view, self._board_cache, aims.plan, agenda.jobs, hand, offered, turns)
            return move or self._bide(offered)
        if aims.moved_on and offered & menu.draw and self._wants_tickets():
            return menu.move(menu.draw)
        if offered & agenda.moves:
            job = self._job = self._ready_job(offered)
            if job is not None:
                return menu.move((job.lane and offered & menu.claim(job.lane)) or offered & job.moves)
        elif hand.short <= hand.wilds:
            aims.held_up()
        if aims.needs and aims.supply.can_exchange and self._must_exchange():
            aims.exchanging()
            hand.stale = True
            return menu.move(menu.exchange)
        if aims.idle > _PATIENCE or not agenda.jobs:
            return self._last_resort(offered, at_a_loss=aims.idle > _PATIENCE) or self._bide(offered)
        return self._bide(offered)

    def _wants_tickets(self) -> bool:
        """It thinks about this when its tickets are nearly done and, if not then, once more when they are."""
        self._aims.moved_on = False
        to_place = sum([link.length for link in self._aims.plan.links])
        if to_place > self._draw_at:
            return False
        if self._tickets.worth_drawing(self._rng):
            return True
        self._draw_at = 0 if to_place else -inf
        return False

    def _ready_job(self, offered: int) -> Purchase | None:
        """The most pressing job that can be paid for without robbing the others."""
        hand = self._hand
        collecting = hand.short > hand.wilds and offered & self._menu.takes
        saving_wilds = collecting and hand.short > hand.wilds + _WILD_SLACK
        best, best_rank = None, (False, -inf, 0)
        for job in self._agenda.jobs:
            if not offered & job.moves or job.short > hand.wilds:
                continue
            if job.may_rise and collecting and not job.spare and job.short == hand.wilds:
                continue
            if saving_wilds and job.link and job.short > job.wilds:
                continue
            # Buildings can mostly wait. A link with one lane and one color is the hardest to replace.
            rank = (job.link is not None, -job.short, -len(job.choices))
            if rank > best_rank:
                best, best_rank = job, rank
        if best is not None and best.site is not None and not self._aims.sites.confirm(best.site):
            self._aims.refused()
            return None
        return best

    def _must_exchange(self) -> bool:
        """Left until a job is held up by it, so that one exchange does for all."""
        held, wilds = self._aims.supply.held, self._hand.wilds
        return any(
            job.link and job.link.length > held[job.link.kind] and job.short <= wilds for job in self._agenda.jobs
        )

    def _last_resort(self, offered: int, at_a_loss: bool) -> Move | None:
        """A claim or a building that is not on the agenda. For a time, only one that leaves the plan whole."""
        aims = self._aims
        if aims.plan.links and self._view.turns_left is None:
            move = aims.spare.harmless(offered)
            if move or (offered & self._menu.takes and aims.idle <= 2 * _PATIENCE):
                return move
        return best_now(self._view, self._board_cache, aims.plan, offered, at_a_loss)

    def _bide(self, offered: int) -> Move:
        """Takes cards; or, when there are none, does the least harm."""
        menu = self._menu
        if offered & menu.takes:
            self._balked = 0
            return self._hand.pick(offered)
        if offered & menu.pass_:
            return menu.move(menu.pass_)
        return self._last_resort(offered, at_a_loss=True) or menu.move(menu.draw)
