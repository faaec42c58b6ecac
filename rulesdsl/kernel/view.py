"""What one seat may know."""

from collections.abc import Iterable

from .bits import has
from .cards import Card
from .cost import Cost, cost_of
from .dealing import blank_state
from .parts import Building, City, Route, Ticket, Token
from .state import UNKNOWN, Player, State, changed
from .steps import Phase
from .targets import public_target
from .turns import Machine
from .whatif import WhatIf


class View:
    """A window on a game, not a snapshot: it works nothing out until asked, and follows the game as it goes on.

    Where a method takes a `seat`, leaving it out means the view's own.
    """

    __slots__ = ("_machine", "_state", "_you", "board", "seat")

    def __init__(self, machine: Machine, state: State, seat: int) -> None:
        self._machine = machine
        self._state = state
        self._you = state.players[seat]
        self.board = state.board
        self.seat = seat

    @property
    def players(self) -> int:
        return len(self._state.players)

    @property
    def player(self) -> int:
        return self._state.you.seat

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def turns(self) -> int:
        return max(self._state.turns, 0)

    @property
    def turns_left(self) -> int | None:
        return None if self._state.turns_left == UNKNOWN else self._state.turns_left

    @property
    def picks_left(self) -> int:
        return self._state.picks if self._state.phase in ("turn", "take", "refill") else 0

    @property
    def target(self) -> Route | Building | Token | str | None:
        target = self._state.target
        return None if target is None else public_target(target)

    @property
    def laid(self) -> tuple[Card, ...]:
        return self._cards(self._state.laid)

    @property
    def revealed(self) -> tuple[Card, ...]:
        return self._cards(self._state.revealed)

    @property
    def display(self) -> tuple[Card, ...]:
        return self._cards(self._state.face_up)

    @property
    def discards(self) -> tuple[Card, ...]:
        return self._cards(self._state.discards)

    @property
    def deck_sizes(self) -> dict[str, int]:
        return {name: len(self._state.decks[deck]) for deck, name in enumerate(self.board.decks)}

    @property
    def empty_decks(self) -> tuple[str, ...]:
        return tuple([name for deck, name in enumerate(self.board.decks) if not has(self._state.stocked, deck)])

    @property
    def tickets_left(self) -> int:
        return len(self._state.ticket_deck)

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

    def score(self, seat: int | None = None) -> int:
        return self._player(seat).score

    def hand_sizes(self, seat: int | None = None) -> dict[str, int]:
        hand = self._player(seat).hand
        return {name: self.board.deck_cards[deck].count(hand) for deck, name in enumerate(self.board.decks)}

    def ticket_count(self, seat: int | None = None) -> int:
        return self._player(seat).tickets.bit_count()

    def pieces(self, seat: int | None = None) -> dict[str, int]:
        player = self._player(seat)
        counts = player.mix + player.pieces[len(player.mix) :] if player is self._you else player.pieces
        return dict(zip(self.board.kinds, counts, strict=True))

    def boxed(self, seat: int | None = None) -> dict[str, int]:
        player = self._player(seat)
        counts = player.boxed
        if player is self._you:
            for kind, kept in enumerate(player.mix):
                counts = changed(counts, kind, -kept)
        return dict(zip(self.board.kinds, counts, strict=True))

    def routes(self, seat: int | None = None) -> tuple[Route, ...]:
        return tuple(self.board.routes_in(self._player(seat).routes))

    def borrowed(self, seat: int | None = None) -> tuple[Route, ...]:
        return tuple(self.board.routes_in(self._player(seat).borrowed))

    def buildings(self, seat: int | None = None) -> tuple[Building, ...]:
        return tuple(self._state.built(self._player(seat)))

    def unbuilt(self, seat: int | None = None) -> dict[str, int]:
        return dict(zip(self.board.building_kinds, self._player(seat).unbuilt, strict=True))

    def owner(self, route: Route) -> int | None:
        for player in self._state.players:
            if player.routes & route.bit:
                return player.seat
        return None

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

    def cost(self, target: Route | Building) -> Cost:
        if isinstance(target, Building) and not self._you.unbuilt[target.kind_id]:
            raise ValueError(f"there is no {target.kind} left to build")
        return cost_of(self._machine.cashier, self._state, self._you, target)

    def score_if(
        self,
        routes: Iterable[Route] = (),
        tickets: Iterable[Ticket] = (),
        buildings: Iterable[Building] = (),
        exchanged: Iterable[str] = (),
    ) -> int:
        """This seat's final score if it had these too, had given up these pieces, and the game then ended.

        Prices and bans are left aside, and rivals are taken to hold no tickets or cards.
        Raises ValueError if the player's pieces or buildings would not be enough.
        """
        if self._state.phase == "over":
            return self._you.score
        supposed = WhatIf(self._machine, self._state, self.seat)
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

    def blank(self) -> "View":
        """A view before anything is dealt. It is the same in every game of as many players."""
        return View(self._machine, blank_state(self.board, self.players, 0), 0)

    def _cards(self, pile: int) -> tuple[Card, ...]:
        return tuple(self.board.box.all.among(pile))

    def _player(self, seat: int | None) -> Player:
        return self._you if seat is None else player_at(self._state, seat)


def player_at(state: State, seat: int) -> Player:
    if not 0 <= seat < len(state.players):
        raise ValueError(f"there is no seat {seat}: the seats are 0 to {len(state.players) - 1}")
    return state.players[seat]
