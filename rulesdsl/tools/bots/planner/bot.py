"""The bot that plays for its tickets."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING, Final, assert_never

from .board_cache import board_cache_of
from .choices import Choices
from .endgame import best_now, last_turns, turns_to_go
from .goals import Goals
from .hand import Hand
from .purchase import Purchase
from .tickets import Tickets

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Route
    from rulesdsl.kernel.view import View

_NEARLY_DONE: Final = 0.35  # it considers more tickets once its plan needs at most this share of its pieces
_WITH_PLENTY: Final = 1.4  # and that much sooner, if it has plenty of cards to spare
_PATIENCE: Final = 12  # turns without a claim or a building, after which it takes any claim that it can
_COST_OF_BLOCKING: Final = 1.3  # times the going rate
_PIECES_IN_HAND: Final = 2  # it keeps so many for detours, rather than block with them
_CONTESTED: Final = 6.0  # a link is worth a wild at this much contest, times the rivals
_WILD_SLACK: Final = 1  # it saves its wilds while, even with them, it lacks more cards than this


class Planner:
    plays_tickets = True

    def __init__(self, view: View, rng: Random) -> None:
        self._view = view
        self._rng = rng
        board_cache = self._board_cache = board_cache_of(view)
        self._index = board_cache.move_index
        self._hand = Hand(view, board_cache)
        goals = self._goals = Goals(view, board_cache, self._hand, self.plays_tickets)
        self._queue = goals.queue
        self._tickets = Tickets(view, board_cache, goals.network, goals.supply, goals.plan, goals.sites)
        self._choices = Choices(view, board_cache, goals, self._hand, self._tickets, rng)

        self._purchase: Purchase | None = None  # being paid for
        self._paid_for: list[object] = []  # since its last turn began
        self._balked = 0  # the moves that a surcharge has stopped, since its cards last changed
        self._draw_at = view.board.kept_pieces * _NEARLY_DONE if self.plays_tickets else -inf

    @property
    def wanted(self) -> list[Route]:
        """The routes that it means to claim for its tickets; of a double route, the lane that its cards suit."""
        links = self._goals.plan.links
        return [
            purchase.lane for purchase in self._queue.purchases if purchase.lane is not None and purchase.link in links
        ]

    def choose(self, moves: Sequence[Move]) -> Move:
        phase, hand = self._view.phase, self._hand
        match phase:
            case "turn":
                return self._turn(self._index.read(moves))
            case "take":
                if not hand.stale:  # after a blind card the display is as it was, and not worth a second look
                    hand.share_out(self._queue.purchases)
                return hand.pick(self._index.read(moves))
            case "refill":
                return hand.refill(moves)
            case "pay":
                return self._pay(moves)
            case "split":
                return self._tickets.split(moves, self._rng)
            case "choose":
                hand.stale = True
                self._goals.unsettle()
                self._purchase = None
                self._note_purchases()
                return self._choices.answer(moves)
            case "surcharge":
                return self._answer_surcharge(moves)
            case "keep":
                self._goals.kept()
                hand.stale = True
                return self._keep(moves)
            case "mix":
                supply = self._goals.supply
                return supply.choose_mix(moves, supply.needs(self._goals.plan.links))
            case "swap":
                return self._goals.supply.choose_swap(moves, self._goals.needs)
            case "over":
                raise ValueError("the game is over")
            case _:
                assert_never(phase)

    def _pay(self, moves: Sequence[Move]) -> Move:
        target = self._view.target
        if target not in self._paid_for:
            self._paid_for.append(target)
        return self._hand.pay(moves, self._purchase)

    def _note_purchases(self) -> None:
        for target in self._paid_for:
            self._goals.got(target)
            self._balked = 0
        self._paid_for = []

    def _keep(self, moves: Sequence[Move]) -> Move:
        if not self._goals.supply.playing:
            self._goals.network.refresh()
            return self._tickets.keep_first(moves)
        return self._tickets.keep_more(self._unstalling(moves))

    def _unstalling(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A player who can draw tickets may not pass, so keeping none for ever could hold up the game."""
        return [move for move in moves if move.target] if self._goals.idle > _PATIENCE else moves

    def _answer_surcharge(self, moves: Sequence[Move]) -> Move:
        """Pays if it can, and otherwise withdraws."""
        payments = [move for move in moves if move.action != "withdraw"]
        if payments:
            self._purchase = None
            return self._pay(payments)
        target = self._view.target
        self._balked |= self._index.bit_for(target)
        self._paid_for = [each for each in self._paid_for if each is not target]
        return moves[0]

    def _turn(self, offered: int) -> Move:
        index, hand, goals, queue = self._index, self._hand, self._goals, self._queue
        self._purchase = None
        hand.stale = True
        if self._paid_for:
            self._note_purchases()
        goals.supply.on_offer = offered & index.exchange != 0
        goals.catch_up()
        hand.share_out(queue.purchases)
        if self._balked and offered & (index.takes | index.claims | index.builds) & ~self._balked:
            offered &= ~self._balked

        if offered & index.uses and (move := self._choices.action(index.moves(offered & index.uses))):
            goals.unsettle()
            return move
        turns = turns_to_go(self._view, self._board_cache)
        if turns is not None:
            move = last_turns(self._view, self._board_cache, goals.plan, queue.purchases, hand, offered, turns)
            if turns == 1 and offered & index.draw and self.plays_tickets and self._tickets.worth_a_gamble(move):
                return index.move(index.draw)
            return move or self._bide(offered)
        if offered & index.claims and self.plays_tickets and (move := self._block(offered)):
            return move
        if goals.moved_on and offered & index.draw and self._wants_tickets():
            return index.move(index.draw)
        if offered & queue.moves:
            purchase = self._purchase = self._ready_purchase(offered)
            if purchase is not None:
                return index.move((purchase.lane and offered & index.claim(purchase.lane)) or offered & purchase.moves)
        elif hand.short <= hand.wilds and not queue.locks:
            goals.held_up()
        if goals.needs and goals.supply.can_exchange and self._must_exchange():
            goals.exchanging()
            hand.stale = True
            return index.move(index.exchange)
        if goals.plan.links and offered & index.claims and hand.sees_nothing_useful(offered) and hand.has_plenty():
            move = goals.spare.ready(offered)
            if move is not None:
                self._purchase = None
                return move
        if goals.idle > _PATIENCE or not queue.purchases:
            return self._last_resort(offered, at_a_loss=goals.idle > _PATIENCE) or self._bide(offered)
        return self._bide(offered)

    def _block(self, offered: int) -> Move | None:
        """A claim that costs a lone rival more than it costs us, with pieces that the plan can spare."""
        harms = self._goals.rivalry.harms()
        if not harms:
            return None
        index, goals, rate = self._index, self._goals, self._board_cache.rate
        best, most = None, 0.0
        for link, harm in harms.items():
            lanes = offered & self._board_cache.claims[link.id]
            if not lanes:
                continue
            if link in goals.plan.links:
                harm -= rate * sum([each.short for each in self._queue.purchases if each.link is link])
            else:
                needs = goals.supply.needs([*goals.plan.links, link])
                if goals.supply.strain(needs) or goals.supply.usable() - sum(needs.values()) < _PIECES_IN_HAND:
                    continue
                harm += link.points - rate * (link.work * _COST_OF_BLOCKING + goals.spare.short(link))
            if harm > most:
                best, most = index.move(lanes), harm
        return best

    def _wants_tickets(self) -> bool:
        """Considered when its tickets are nearly done and, if it declines then, once more when they are done."""
        self._goals.moved_on = False
        to_place = sum([link.length for link in self._goals.plan.links])
        if to_place > self._draw_at * (_WITH_PLENTY if self._hand.has_plenty() else 1):
            return False
        if self._tickets.worth_drawing(self._rng):
            return True
        self._draw_at = 0 if to_place else -inf
        return False

    def _ready_purchase(self, offered: int) -> Purchase | None:
        """The most pressing purchase that can be paid for without cards set aside for the others."""
        hand = self._hand
        collecting = hand.short > hand.wilds and offered & self._index.takes
        saving_wilds = collecting and hand.short > hand.wilds + _WILD_SLACK
        rivals = self._view.players - 1
        best, best_rank = None, (False, -inf, 0.0)
        for purchase in self._queue.purchases:
            if not offered & purchase.moves:
                continue
            if purchase.short > min(hand.wilds, purchase.most_wilds) and not (
                purchase.stand_in and hand.can_make_up(purchase)
            ):
                continue
            if purchase.may_rise and collecting and not purchase.spare and purchase.short == hand.wilds:
                continue
            contest = self._board_cache.contest[purchase.link.id] if purchase.link else 0.0
            if saving_wilds and purchase.link and purchase.short > purchase.wilds + (contest * rivals >= _CONTESTED):
                continue
            # Buildings can mostly wait. A link that many tickets need, in one color, is the hardest to replace.
            rank = (purchase.link is not None, -purchase.short, (1 + contest) / min(len(purchase.choices), 2))
            if rank > best_rank:
                best, best_rank = purchase, rank
        if best is not None and best.site is not None and not self._goals.sites.confirm(best.site):
            self._goals.refused()
            return None
        return best

    def _must_exchange(self) -> bool:
        """Only once a purchase lacks nothing but pieces, so that one exchange serves the whole plan."""
        held, wilds = self._goals.supply.held, self._hand.wilds
        return any(
            purchase.link and purchase.link.length > held[purchase.link.kind] and purchase.short <= wilds
            for purchase in self._queue.purchases
        )

    def _last_resort(self, offered: int, at_a_loss: bool) -> Move | None:
        """A claim or a building that is not in the queue. Until patience runs out, it must not harm the plan."""
        goals = self._goals
        if goals.plan.links and self._view.turns_left is None:
            move = goals.spare.harmless(offered)
            if move or (offered & self._index.takes and goals.idle <= 2 * _PATIENCE):
                return move
        return best_now(self._view, self._board_cache, goals.plan, offered, at_a_loss)

    def _bide(self, offered: int) -> Move:
        """Takes cards; or, when there are none, does the least harm."""
        index = self._index
        if offered & index.takes:
            self._balked = 0
            return self._hand.pick(offered)
        if offered & index.pass_:
            return index.move(index.pass_)
        return self._last_resort(offered, at_a_loss=True) or index.move(offered & index.draw or offered)
