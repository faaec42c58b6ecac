"""Why a route is forbidden, and what would lift the ban. Found by asking the engine about supposed positions."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING, Final, NamedTuple

from .memo import BoundedCache

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Route, Token
    from rulesdsl.kernel.view import View

_WAITS: Final = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40)  # in rounds
_MANY_TOKENS: Final = 10
_MOST_REMEMBERED: Final = 20_000


class Lock(NamedTuple):
    """What it would take to open a route. With none of these, the ban comes and goes, as with a hand's size."""

    lasting: bool = False
    round: int = 0  # the round in which it lifts by itself
    keys: tuple[Token, ...] = ()  # tokens to hold
    cover: bool = False  # a token must be put on the route
    reach: bool = False  # a route of ours must be at one of its ends
    growth: bool = False  # it lifts once we have enough of something: routes, points, tickets, tokens or cards
    building: str = ""  # a building of this kind must be at one of its ends

    def joined(self, other: Lock) -> Lock:
        return Lock(
            self.lasting or other.lasting,
            max(self.round, other.round),
            self.keys + tuple([key for key in other.keys if key not in self.keys]),
            self.cover or other.cover,
            self.reach or other.reach,
            self.growth or other.growth,
            self.building or other.building,
        )


LASTING: Final = Lock(lasting=True)
PASSING: Final = Lock()


class Probe:
    """Tries one change at a time on a position that stands still."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._later: BoundedCache[int, View] = BoundedCache(
            lambda rounds: view.suppose(rounds=rounds), _MOST_REMEMBERED
        )
        self._holding: BoundedCache[Token, View] = BoundedCache(
            lambda token: view.suppose(tokens={token: 1}), _MOST_REMEMBERED
        )
        self._grown: list[View] = []

    def lock(self, clause: str, lane: Route) -> Lock | None:
        """None if nothing that was tried lifts this clause's ban."""
        view, board = self._view, self._view.board
        for rounds in _WAITS:
            if clause not in self._later[rounds].bans(lane):
                return Lock(round=view.turns // view.players + rounds)
        for token in board.tokens:
            if clause not in self._holding[token].bans(lane):
                return Lock(keys=(token,))
        for token in board.tokens:
            if clause not in view.suppose(placed=[(token, lane)]).bans(lane):
                return Lock(cover=True)
        if self.is_in_reach(clause, lane):
            return Lock(reach=True)
        for kind in [kind for kind, left in view.unbuilt().items() if left]:
            if any(clause not in view.suppose(buildings=[view.site(kind, city)]).bans(lane) for city in lane.cities):
                return Lock(building=kind)
        return Lock(growth=True) if any(clause not in grown.bans(lane) for grown in self._grown_views()) else None

    def is_in_reach(self, clause: str, lane: Route) -> bool:
        view = self._view
        others = [route for route in view.board.routes if set(route.cities) != set(lane.cities)]
        for city in lane.cities:
            for route in sorted([each for each in others if city in each.cities], key=_length)[:1]:
                if self._lifts(clause, lane, supposing([route], view)):
                    far = [each for each in others if set(each.cities).isdisjoint(lane.cities)]
                    alike = sorted(far, key=lambda each: abs(each.length - route.length))[:1]
                    return not alike or not self._lifts(clause, lane, supposing(alike, view))
        return False

    def _lifts(self, clause: str, lane: Route, supposed: View | None) -> bool:
        return supposed is not None and clause not in supposed.bans(lane)

    def _grown_views(self) -> list[View]:
        """Positions with more of everything that a player gathers."""
        view, board = self._view, self._view.board
        if not self._grown:
            hand = [card for card in board.cards for _ in range(min(card.copies, 4))]
            tokens = dict.fromkeys(board.tokens, _MANY_TOKENS)
            self._grown = [
                view.suppose(cards=hand),
                view.suppose(tokens=tokens),
                view.suppose(tokens={token: -count for token, count in view.tokens().items()}),
                view.suppose(tickets=board.tickets),
            ]
            for order in (board.routes, sorted(board.routes, key=_length), sorted(board.routes, key=_length)[::-1]):
                placed = accumulate([route.length for route in order])
                routes = [route for route, count in zip(order, placed, strict=True) if count < board.kept_pieces]
                grown = supposing(routes, view) or supposing(routes[: len(routes) // 2], view) or view
                self._grown += [grown, grown.suppose(tickets=board.tickets)]
        return self._grown


def _length(route: Route) -> int:
    return route.length


def supposing(routes: list[Route], view: View) -> View | None:
    """None if the pieces would not be enough."""
    try:
        return view.suppose(routes)
    except ValueError:
        return None


class BanSurvey:
    """What the empty board tells of a game's bans. It is shared by all the board's games."""

    def __init__(self, blank: View) -> None:
        self._blank = blank.suppose()  # which gives the players their pieces
        self._probe = Probe(self._blank)
        self.known: BoundedCache[tuple[Route, tuple[str, ...]], Lock | None] = BoundedCache(
            self._known, _MOST_REMEMBERED
        )
        self.by_clause: BoundedCache[tuple[str, Route], Lock | None] = BoundedCache(self._by_clause, _MOST_REMEMBERED)
        self._lanes: dict[frozenset[object], list[Route]] = {}
        for route in blank.board.routes:
            self._lanes.setdefault(frozenset(route.cities), []).append(route)

    def neighbors(self, lane: Route) -> list[Route]:
        """The routes beside it or across it."""
        return [*[each for each in self._lanes[frozenset(lane.cities)] if each is not lane], *lane.crosses]

    def _known(self, key: tuple[Route, tuple[str, ...]]) -> Lock | None:
        lane, clauses = key
        locks = [self.by_clause[clause, lane] for clause in clauses]
        if LASTING in locks:
            return LASTING
        found = PASSING
        for lock in locks:
            if lock is None:
                return None
            found = found.joined(lock)
        return found

    def _by_clause(self, key: tuple[str, Route]) -> Lock | None:
        """None if only the game under way can tell."""
        clause, lane = key
        blank = self._blank
        if clause in blank.bans(lane):
            return self._probe.lock(clause, lane) or (PASSING if bans_all(blank, clause) else LASTING)
        for other in self.neighbors(lane):
            for taken in (supposing([other], blank), blank.suppose(rivals_routes=[other])):
                if taken is not None and clause in taken.bans(lane) and not bans_all(taken, clause):
                    return LASTING
        return None


def bans_all(view: View, clause: str) -> bool:
    """If so the ban must lift, or there would be no game."""
    return all(clause in view.bans(route) for route in view.board.routes if view.owner(route) is None)


class Locks:
    """The locks on routes, for one seat of a game under way."""

    def __init__(self, view: View, survey: BanSurvey) -> None:
        self._view = view
        self._survey = survey
        self._turn = -1
        self._found: dict[tuple[str, Route], Lock] = {}
        self._general: dict[str, bool] = {}

    def on(self, lane: Route) -> Lock:
        """For a lane that is not open."""
        view = self._view
        if view.owner(lane) is not None:
            return LASTING
        clauses = view.bans(lane)
        lock = self._survey.known[lane, clauses]
        if lock is None:
            lock = PASSING
            for clause in clauses:
                lock = lock.joined(self._survey.by_clause[clause, lane] or self._in_play(clause, lane))
        return LASTING if lock.lasting else lock

    def _in_play(self, clause: str, lane: Route) -> Lock:
        """A ban that was not there at the start."""
        view = self._view
        if self._turn != view.turns:
            self._turn, self._found, self._general = view.turns, {}, {}
        if clause not in self._general:
            self._general[clause] = bans_all(view, clause)
        if self._general[clause]:
            return PASSING
        if (clause, lane) not in self._found:
            self._found[clause, lane] = self._examine(clause, lane)
        return self._found[clause, lane]

    def _examine(self, clause: str, lane: Route) -> Lock:
        view = self._view
        rounds = view.turns // view.players
        for wait in _WAITS[:4]:
            if clause not in view.suppose(rounds=wait).bans(lane):
                return Lock(round=rounds + wait)
        if any(view.owner(other) is not None for other in self._survey.neighbors(lane)):
            return LASTING
        if any(view.tokens_on(other) for other in self._survey.neighbors(lane)):
            return LASTING
        # What never goes away are the rounds played and the routes claimed.
        then = view.blank().suppose(rounds=rounds)
        for routes in [(), *[view.routes(seat) for seat in range(view.players)]]:
            supposed = supposing(list(routes), then)
            if supposed is not None and clause in supposed.bans(lane):
                return Lock(reach=True) if Probe(view).is_in_reach(clause, lane) else LASTING
        return PASSING
