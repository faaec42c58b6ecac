"""What one seat may know."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .cards import Card
from .cost import Cost as Cost
from .cost import cost_of
from .dealing import blank_state, fill_bank
from .moves import Move
from .parts import Building, City, Route, Ticket, Token
from .reports import Effect, effects_seen
from .table_view import TableView
from .whatif import WhatIf


class Preview(NamedTuple):
    """What a move would bring, up to the next choice that it opens. `view` can preview each of the `choices`."""

    effects: tuple[Effect, ...]
    costs: tuple[Cost, ...]
    takes_turn: bool
    choices: tuple[Move, ...]
    view: "View"


class View(TableView):
    """A window on a game, not a snapshot: it works nothing out until asked, and follows the game as it goes on.

    Where a method takes a `seat`, leaving it out means the view's own.
    """

    __slots__ = ()

    @property
    def hand(self) -> tuple[Card, ...]:
        return self._cards(self._you.hand)

    @property
    def tickets(self) -> tuple[Ticket, ...]:
        return tuple(self.board.tickets_in(self._you.tickets))

    @property
    def offered(self) -> tuple[Ticket, ...]:
        return tuple(self._you.offered)

    @property
    def completed(self) -> tuple[Ticket, ...]:
        return tuple(self.board.tickets_in(self._state.completed(self._you)))

    @property
    def ordered(self) -> tuple[Ticket, ...]:
        return tuple(self.board.tickets_in(self._state.ordered(self._you)))

    def open_routes(self) -> tuple[Route, ...]:
        """Unclaimed, and not forbidden to this seat as things stand, whatever its cards and pieces."""
        unclaimed = self._state.unclaimed
        return tuple(self.board.routes_in(self._machine.movegen.unbanned_routes(self._state, self._you, unclaimed)))

    def is_open(self, route: Route) -> bool:
        unclaimed = route.bit & self._state.unclaimed
        return unclaimed != 0 and self._machine.movegen.unbanned_routes(self._state, self._you, unclaimed) != 0

    def open_sites(self) -> tuple[Building, ...]:
        """What this seat has left to build, in each city where that is not forbidden, whatever its cards."""
        movegen = self._machine.movegen
        sites: list[Building] = []
        for kind, left in enumerate(self._you.unbuilt):
            if left:
                cities = movegen.unbanned_cities(self._state, self._you, kind, self.board.all_cities)
                sites += [movegen.catalog.builds[kind][city.id]._site for city in self.board.cities_in(cities)]
        return tuple(sites)

    def site(self, kind: str, city: City) -> Building:
        """A building that might be built, to ask the cost or the score of."""
        if not self.board.buildings.get(kind):
            raise ValueError(f'this game has no building called "{kind}"')
        return self._machine.movegen.catalog.builds[self.board.building_kinds.index(kind)][city.id]._site

    def cost(self, target: Route | Building | Token) -> Cost:
        if isinstance(target, Building) and not self._you.unbuilt[target.kind_id]:
            raise ValueError(f"there is no {target.kind} left to build")
        return cost_of(self._machine.cashier, self._state, self._you, target)

    def score_if(
        self,
        routes: Iterable[Route] = (),
        tickets: Iterable[Ticket] = (),
        buildings: Iterable[Building] = (),
        exchanged: Iterable[str] = (),
        tokens: Mapping[Token, int] | None = None,
    ) -> int:
        """This seat's final score if it had these too, had given up these pieces, and the game then ended.

        Prices and bans are left aside, and rivals are taken to hold nothing that this seat can't see.
        Raises ValueError if the player's pieces or buildings would not be enough.
        """
        if self._state.phase == "over":
            return self._you.score
        supposed = WhatIf(self._machine, self._state, self.seat)
        supposed.gain(tokens or {})
        supposed.exchange(exchanged)
        supposed.claim(routes)
        supposed.build(buildings)
        supposed.keep(tickets)
        return supposed.final_score()

    def ends_if(self, routes: Iterable[Route] = (), rounds: int = 0) -> bool:
        """Whether an end clause would be met if this seat had these routes too, so many rounds from now."""
        supposed = WhatIf(self._machine, self._state, self.seat)
        supposed.claim(routes)
        return supposed.ends_after(rounds)

    def bans(self, target: Route | Building | Token) -> tuple[str, ...]:
        """The clauses that forbid this seat to claim, build or buy it now."""
        return tuple(self._machine.movegen.offers.bans(self._state, self._you, target))

    def effects_of(self, move: Move | Route | Building | Token) -> tuple[Effect, ...]:
        """What clauses would do unasked after a legal move, or once this seat had claimed, built or bought a thing."""
        return effects_seen(self._state, None, WhatIf(self._machine, self._state, self.seat).transfers_of(move))

    def preview(self, move: Move | Route | Building | Token) -> Preview:
        """Like `effects_of`, with what would be asked of this seat next."""
        supposed = WhatIf(self._machine, self._state, self.seat)
        transfers, choices, state = supposed.follow(move)
        effects, after = effects_seen(self._state, None, transfers), View(self._machine, state, self.seat)
        return Preview(effects, tuple(supposed.costs), supposed.takes_turn, choices, after)

    def suppose(
        self,
        routes: Iterable[Route] = (),
        tickets: Iterable[Ticket] = (),
        buildings: Iterable[Building] = (),
        tokens: Mapping[Token, int] | None = None,
        placed: Iterable[tuple[Token, City | Route]] = (),
        rounds: int = 0,
        cards: Iterable[Card] = (),
        rivals_routes: Iterable[Route] = (),
    ) -> "View":
        """The position so many rounds from now, if this seat had these too. Raises ValueError as `score_if` does."""
        supposed = WhatIf(self._machine, self._state, self.seat)
        supposed.wait(rounds)
        supposed.hold(cards)
        supposed.lose(rivals_routes)
        supposed.gain(tokens or {})
        supposed.place(placed)
        supposed.claim(routes)
        supposed.build(buildings)
        supposed.keep(tickets)
        return View(self._machine, supposed.settled(), self.seat)

    def blank(self) -> "View":
        """A view before anything is dealt. It is the same in every game of as many players."""
        state = blank_state(self.board, self.players, 0)
        fill_bank(state)
        return View(self._machine, state, 0)
