"""Move generation: the legal moves of each phase, found the plain way. `fast.movegen` overrides the busiest."""

from itertools import combinations
from typing import Final

from .actions import ActionTable
from .bits import CitySet, KindSet, RouteSet, ids, mask_of
from .board import Board, TicketDeal
from .catalog import MoveCatalog, mixes
from .legality import Legality
from .moves import DONE, PASS, Move, Moves, Split, keeping
from .offers import Offers
from .parts import Ticket
from .payments import Cashier
from .state import Player, State
from .tickets import drawable, is_within_limits, keepable, splits
from .transfers import Porter

_MOST_OFFERS_REMEMBERED: Final = 256


class MoveGenerator:
    def __init__(self, board: Board, actions: ActionTable, cashier: Cashier, blind_porter: Porter) -> None:
        self._board = board
        self._actions = actions
        self.cashier = cashier
        self.catalog = MoveCatalog(board, actions)
        self.offers = Offers(actions, self.catalog, cashier, blind_porter)
        self.legality = Legality(actions, self.catalog, cashier, self.offers)
        # Whether a turn's tickets are simply those on top of the one deck, until its discards are needed.
        self.draws_from_the_top = len(board.ticket_piles) == 1 and not board.later_tickets.also
        self._first_mixes = mixes(board, [])
        self._ticket_choices: dict[tuple[int, int], list[list[int]]] = {}
        self._splits: dict[object, Moves] = {}
        self._capped_choices: dict[object, list[list[int]]] = {}

    def turn_openings(self, state: State) -> Moves:
        """The moves that may start a turn."""
        moves = self.legality.legal_openings(state, self._actions.timed("turn")) or [PASS]
        return (*moves, *self.legality.legal_openings(state, self._actions.timed("optional turn")))

    def takes(self, state: State) -> Moves:
        return tuple(self.legality.legal_openings(state, [self._actions.take]))

    def refills(self, state: State) -> Moves:
        """None, unless there is a choice of decks."""
        decks = ids(state.stocked & self._board.refilling) if state.gaps else []
        return tuple([self.catalog.refills[deck] for deck in decks]) if len(decks) > 1 else ()

    def keeps(self, state: State) -> Moves:
        deal = state.ticket_deal
        count, at_least = len(state.you.offered), deal.keep
        if not count:
            return ()
        if deal.is_capped:
            return self._capped_keeps(state.you.offered, deal)
        choices = self._ticket_choices.get((count, at_least))
        if choices is None:
            sizes = range(min(at_least, count), count + 1)
            choices = [list(places) for size in sizes for places in combinations(range(count), size)]
            self._ticket_choices[count, at_least] = choices
        return keeping(state.you.offered, choices)

    def _capped_keeps(self, offered: list[Ticket], deal: TicketDeal) -> Moves:
        """The choices depend only on which of the limited tags each ticket has."""
        key = deal, tuple([tuple([tag in ticket.tags for tag in deal.most_by_tag]) for ticket in offered])
        choices = self._capped_choices.get(key)
        if choices is None:
            fewest, most = keepable(deal, offered)
            sized = [list(each) for size in range(fewest, most + 1) for each in combinations(range(len(offered)), size)]
            choices = [each for each in sized if is_within_limits(deal, [offered[at] for at in each])]
            if len(self._capped_choices) < _MOST_OFFERS_REMEMBERED:
                self._capped_choices[key] = choices
        return keeping(offered, choices)

    def splits(self, state: State) -> Moves:
        deal = state.ticket_deal
        key = deal, drawable(state, deal)
        moves = self._splits.get(key)
        if moves is None:
            made = [Split(self._board.ticket_piles, counts) for counts in splits(state, deal)]
            moves = self._splits[key] = tuple(made)
        return moves

    def mixes(self, you: Player) -> Moves:
        return mixes(self._board, you.mix) if you.mix else self._first_mixes

    def swaps(self, state: State) -> Moves:
        you = state.you
        moves: list[Move] = []
        for give, held in enumerate(you.pieces):
            for get, boxed in enumerate(you.boxed):
                # If one piece may be swapped, so may as many as there are.
                if give != get and held and boxed:
                    swaps = self.catalog.swaps(give, get)
                    if not self.legality.to_swapping(state, swaps[0]):
                        moves += swaps[: min(held, boxed)]
        if moves and state.swaps:
            moves.append(DONE)
        return tuple(moves)

    def unswappable(self, state: State) -> KindSet:
        action = self._actions.exchange
        if not action.bans:
            return 0
        return mask_of([kind for kind in range(len(self._board.kinds)) if action.banned_by(state, state.you, kind)])

    def unbanned_routes(self, state: State, you: Player, routes: RouteSet) -> RouteSet:
        for ban in self._actions.claim.bans:
            routes &= ~ban.forbids(state, you, routes)
        return routes

    def unbanned_cities(self, state: State, you: Player, kind: int, cities: CitySet) -> CitySet:
        for ban in self._actions.build.bans:
            cities &= ~ban.forbids(state, you, kind, cities)
        return cities
