"""The commonest choices, listed and answered without playing each option through."""

from collections.abc import Sequence
from itertools import compress
from typing import Final, cast

from ..actions import ActionTable
from ..bits import ids, mask_of
from ..board import Board
from ..catalog import MoveCatalog
from ..choices import (
    Acquire,
    Asking,
    Begin,
    Choice,
    Effects,
    Later,
    May,
    Payment,
    Pick,
    evaluate,
    evaluate_option,
    following,
    signed,
)
from ..effects import ANYWHERE, Automatic, Chosen
from ..inventory import can_give_in_full, is_hidden, is_idle
from ..moves import Choose, Move, Moves
from ..offers import Offers
from ..parts import Building, Token
from ..payments import Cashier
from ..pricing.quotes import Quote
from ..pricing.terms import Option
from ..stalls import can_pay
from ..state import State
from ..steps import Pending
from ..stores import tokens_at
from ..targets import Due
from ..transfers import Porter
from .move_tables import MoveTable
from .token_bans import TokenBans

_MOST_QUOTES_REMEMBERED: Final = 256
_ACCEPT: Final[Moves] = (Choose(True),)


class FastOffers(Offers):
    def __init__(
        self, board: Board, actions: ActionTable, catalog: MoveCatalog, cashier: Cashier, blind_porter: Porter
    ) -> None:
        super().__init__(actions, catalog, cashier, blind_porter)
        self._board = board
        self._market = cashier.market
        self._token_moves = [Choose(token) for token in board.tokens]
        self._sorts = list(range(len(board.tokens)))
        self._token_bans = TokenBans(actions.buy.bans, board.tokens)
        self._other_buy_bans = [ban for ban in actions.buy.bans if not ban.by_your_tokens]
        self._made: dict[Chosen, Move] = {}
        self._site_table: MoveTable | None = None
        self._quotes: dict[Option, Quote] = {}
        self._most_quotes = 0 if self._market.dues_vary else _MOST_QUOTES_REMEMBERED
        self._uses = list(zip(actions.custom, catalog.uses, strict=True))

    def moves(self, state: State, step: Asking) -> Moves:
        asked: Pending = step
        if type(step) is May:
            effects = evaluate(state, step)
            if len(effects) != 1 or not isinstance(effects[0], Pending):
                return self._accepting_all(state, step, effects)
            asked = effects[0]
        moves = self._untried(state, asked)
        return Offers.moves(self, state, step) if moves is None else moves

    def _accepting_all(self, state: State, may: May, effects: Effects) -> Moves:
        """Unless it may open with a choice, it is taken or left as a whole."""
        if effects and isinstance(effects[0], Pending) and type(effects[0]) is not Payment:
            return Offers.moves(self, state, may)
        return _ACCEPT if self._is_viable(state, may.seat, effects) else ()

    def _untried(self, state: State, step: Pending) -> Moves | None:
        """Those of a step that nothing follows; None if its options must be tried."""
        if type(step) is Pick:
            handover = step.handover
            among, giver = handover.among, handover.giver
            if handover.thing != "tokens" or handover.amount != 1 or giver == ANYWHERE:
                return None
            if isinstance(giver, int) and giver >= 0 and is_hidden(state, "tokens", among, giver, step.seat):
                return None
            moves, held = self._token_moves, tokens_at(state, giver)
            found: Moves = ()
            for sort in compress(self._sorts, held):
                if among >> sort & 1:
                    found += (moves[sort],)
            return found
        if type(step) is Choice:
            options = step.options
            return None if options and type(options[0]) is str else self._choosing(self._viable(state, step))
        if type(step) is Acquire and step.wares == "sites":
            return self._building(self._open_sites(state, step)) if step.targets else ()
        if type(step) is Acquire and step.wares == "tokens":
            return tuple([self._token_moves[sort] for sort in ids(self._open_tokens(state, step))])
        return None

    def _viable(self, state: State, choice: Choice) -> Sequence[Chosen]:
        options = choice.options
        if not options:
            return options
        if choice.alike:
            return options if self._is_viable(state, choice.seat, evaluate_option(state, choice, options[0])) else ()
        if choice.viable is None:
            return [
                each for each in options if self._is_viable(state, choice.seat, evaluate_option(state, choice, each))
            ]
        paid, state.paid = state.paid, choice.paid
        options = choice.viable(state, state.players[choice.seat], options)
        state.paid = paid
        return options

    def _choosing(self, options: Sequence[Chosen]) -> Moves:
        made = self._made
        try:
            return tuple([made[option] for option in options])
        except KeyError:
            moves = [Choose(option) for option in options]
            # A building is made anew in each game.
            made.update({move._chosen: move for move in moves if not isinstance(move._chosen, Building)})
            return tuple(moves)

    def _open_sites(self, state: State, step: Acquire) -> int:
        you, board = state.players[step.seat], self._board
        found, width = 0, len(board.cities)
        for kind, left in enumerate(you.unbuilt):
            cities = step.targets >> kind * width & board.all_cities if left else 0
            if cities and not step.free:
                cities &= self._market.affordable_cities(state, you, kind)
            for ban in self._actions.build.bans:
                if cities:
                    cities &= ~ban.forbids(state, you, kind, cities)
            found |= cities << kind * width
        return found

    def _open_tokens(self, state: State, step: Acquire) -> int:
        you = state.players[step.seat]
        tokens = step.targets & self._token_bans.allowed(state, you)
        if tokens and not step.free:
            tokens = self._market.token_stall.affordable(state, you, tokens)
        if tokens:
            if 0 in state.bank:
                tokens = mask_of([sort for sort in ids(tokens) if state.bank[sort]])
            for ban in self._other_buy_bans:
                tokens &= ~ban.among(state, you, self._board.tokens, tokens)
        return tokens

    def _building(self, sites: int) -> Moves:
        if not sites:
            return ()
        if self._site_table is None:
            self._site_table = MoveTable([Choose(site) for site in self._catalog.sites])
        moves: list[Move] = []
        self._site_table.add(sites, moves)
        return tuple(moves)

    def effects_of_offer(self, state: State, step: Asking, chosen: Chosen) -> Effects:
        asked: Pending = step
        if type(step) is May:
            effects = evaluate(state, step)
            if not isinstance(effects[0], Pending) or type(effects[0]) is Payment:
                return effects
            if len(effects) == 1:
                asked = effects[0]
        if type(asked) is Pick and asked.handover.amount == 1 and type(chosen) is Token:
            return [asked.handover.of_sort(chosen.id, 1)]
        if type(asked) is Choice and type(chosen) is not Building:
            return evaluate_option(state, asked, chosen)
        if type(asked) is Acquire and type(chosen) is Token:
            return following(asked, [Begin(chosen, asked.free, asked.as_turn)])
        if type(asked) is Acquire and type(chosen) is Building:
            site = self._catalog.builds[chosen.kind_id][chosen.city.id]._site
            return following(asked, [Begin(site, asked.free, asked.as_turn)])
        return self.effects_of_choosing(state, step, chosen)

    def add_uses(self, state: State, moves: list[Move]) -> None:
        """The designer's actions that can be used now."""
        you = state.you
        for action, move in self._uses:
            if not state.used >> move._id & 1:
                effects = action.effects(state, you)
                if len(effects) == 1 and type(effects[0]) is Acquire:
                    effects[0].seat = you.seat
                    if self._can_acquire_any(state, effects[0]):
                        moves.append(move)
                elif effects and self._is_viable(state, you.seat, signed(effects, action.name, you.seat, 0)):
                    moves.append(move)

    def _is_viable(self, state: State, seat: int, effects: Effects) -> bool:
        for effect in effects:
            if isinstance(effect, Pending):
                return self._is_viable_with_steps(state, seat, effects)
        automatic = cast("list[Automatic]", effects)
        for each in automatic:
            if not is_idle(state, seat, each):
                return can_give_in_full(state, seat, automatic)
        return False

    def _is_viable_with_steps(self, state: State, seat: int, effects: Effects) -> bool:
        first = effects[0]
        if type(first) is Payment and len(effects) == 2 and type(effects[1]) is Later:  # pay this to get that
            return self._can_pay(state, first) and self._can_do(state, seat, evaluate(state, effects[1]))
        if len(effects) == 1 and isinstance(first, Pending):
            if type(first) is Acquire:
                return self._can_acquire_any(state, first)
            if (moves := self._untried(state, first)) is not None:
                return bool(moves)
        return Offers._is_viable(self, state, seat, effects)

    def _can_pay(self, state: State, payment: Payment) -> bool:
        you = state.players[payment.seat]
        quote = self._quotes.get(payment.asks)
        if quote is None:
            quote = self._market.quote(state, you, Due(payment.clause, payment.asks))
            if len(self._quotes) < self._most_quotes:
                self._quotes[payment.asks] = quote
        return can_pay(quote, you)

    def _can_acquire_any(self, state: State, step: Acquire) -> bool:
        if step.wares == "sites":
            return step.targets != 0 and self._open_sites(state, step) != 0
        if step.wares == "tokens":
            return self._open_tokens(state, step) != 0
        you = state.players[step.seat]
        return any(
            self._can_acquire(state, you, each, step.free) for each in self._catalog.wares(step.wares, step.targets)
        )
