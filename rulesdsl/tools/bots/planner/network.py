"""The map as one seat finds it: which links it has, and which it may still claim."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Final

from .bans import Lock, Locks
from .board_cache import BoardCache
from .graph import Edge

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import City, Route, Token
    from rulesdsl.kernel.view import View

_GROWTH_MARKUP: Final = 1.5
_NO_COVER_MARKUP: Final = 3.0  # the bank has no token to put on it, for now
_SHORT_WAIT: Final = 0.25  # as a share of a game: there is as much else to do, so such a wait costs nothing
_LINKS_FOR_A_KEY: Final = 2.5  # a key's price is spread over so many links
_LEAST_SHARE: Final = 0.1  # of its usual weight


class SeatMap:
    """A link is ours, open, lost, or shut: forbidden for now, by a ban that can lift."""

    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._board_cache = board_cache
        self._locks = Locks(view, board_cache.bans)
        self._open = set(board_cache.link_of)
        self._barred: set[int] = set()  # ids of links that nobody has claimed, and that it doesn't expect to open
        self._given_up: set[Route] = set()
        self._buildings: set[tuple[str, City]] = set()
        self._bank: dict[Token, int] = {}
        self.weights = board_cache.weights.copy()
        self.windfalls: dict[Edge, float] = {}  # what a claim would now bring, over what it does on the empty board
        self.ours: dict[Edge, None] = {}  # with the shared links that serve our tickets
        self.shut: dict[Edge, Lock] = {}
        self.cities: set[int] = set()
        self.add_claimed()

    def add(self, link: Edge) -> None:
        self.ours[link] = None
        self.shut.pop(link, None)
        self.weights[link.id] = 0.0
        self.cities.update(link.ends)

    def add_claimed(self) -> bool:
        """Returns whether any were new."""
        link_of, count = self._board_cache.link_of, len(self.ours)
        for route in self._view.usable_routes():
            if route in link_of and link_of[route] not in self.ours:
                self.add(link_of[route])
        return len(self.ours) > count

    def lock(self, lane: Route) -> Lock | None:
        """For a lane that is not open. None if it is not expected to open."""
        lock = self._locks.on(lane)
        return None if lock.lasting or lane in self._given_up else lock

    def give_up(self, link: Edge) -> None:
        """Until it opens."""
        self._given_up.update(link.lanes)

    def refresh(self) -> None:
        board_cache, view = self._board_cache, self._view
        link_of = board_cache.link_of
        now = set(view.open_routes())
        changed = {link_of[lane].id for lane in now ^ self._open if lane in link_of}
        self._open = now
        self._given_up -= now
        self._bank = view.bank
        self.add_claimed()
        if board_cache.rewards.vary:
            changed |= self._review_rewards(changed)
        for id in sorted(changed.union([link.id for link in self.shut], self._barred)):
            link = board_cache.links[id]
            if link not in self.ours:
                self.weights[id] = self._weigh(link)

    def _review_rewards(self, changed: set[int]) -> set[int]:
        """Looks again at the links beside a new claim, and at those by a new building. Returns their ids."""
        board_cache, view = self._board_cache, self._view
        built = {(each.kind, each.city) for seat in range(view.players) for each in view.buildings(seat)}
        cities = {city.id for _, city in built - self._buildings}
        self._buildings = built
        taken = [board_cache.links[id] for id in changed]
        ends = {frozenset(link.ends) for link in taken if any(view.owner(lane) is not None for lane in link.lanes)}
        found = set()
        for link in board_cache.links:
            if frozenset(link.ends) in ends or not cities.isdisjoint(link.ends):
                for lane in [lane for lane in link.lanes if view.owner(lane) is None][:1]:
                    self.windfalls[link] = board_cache.rewards.of(view, lane) - board_cache.rewards.usual[lane]
                    found.add(link.id)
        return found

    def _weigh(self, link: Edge) -> float:
        weight = self._board_cache.weights[link.id]
        if link in self.windfalls:
            weight = max(weight - self.windfalls[link], weight * _LEAST_SHARE)
        self.shut.pop(link, None)
        self._barred.discard(link.id)
        if not self._open.isdisjoint(link.lanes):
            return weight
        least = inf
        for lane in link.lanes:
            lock = self.lock(lane)
            if lock is not None and (locked := self._with_lock(link, weight, lock)) < least:
                least, self.shut[link] = locked, lock
        if least == inf and all(self._view.owner(lane) is None for lane in link.lanes):
            self._barred.add(link.id)
        return least

    def _with_lock(self, link: Edge, weight: float, lock: Lock) -> float:
        board_cache, view = self._board_cache, self._view
        if lock.reach and self.cities.issuperset(link.ends):
            return inf
        if lock.round:
            wait = (lock.round - view.turns // view.players) / board_cache.rounds
            if lock.round >= board_cache.rounds:
                return inf
            weight *= 1 + max(wait - _SHORT_WAIT, 0)
        if lock.growth:
            weight *= _GROWTH_MARKUP
        if lock.cover and not any(token in self._bank for token in board_cache.covers[link.lanes[0]]):
            weight *= _NO_COVER_MARKUP
        if lock.building:
            if not view.unbuilt()[lock.building]:
                return inf
            weight += board_cache.building_turns[lock.building] * board_cache.rate
        for key in lock.keys:
            if key.visibility != "secret" and key not in self._bank:
                return inf
            weight += board_cache.key_weights[key] / _LINKS_FOR_A_KEY
        return weight
