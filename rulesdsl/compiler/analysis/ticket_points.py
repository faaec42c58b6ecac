"""What a ticket would pay if it kept to the rate of its deck. Lint, the playtest and `suggest` share this estimate."""

from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from rulesdsl.compiler.analysis.averages import median
from rulesdsl.compiler.analysis.paths import Network, Search, ShortestPath, end_to_end, extra_pieces
from rulesdsl.compiler.analysis.prices import extra_cards
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game

_SMALLEST_DECK = 6
_SMALLEST_PILE = 3
_MOST_SAMPLED = 100
# As on the World board, for a deck with too few tours to learn from.
_TOUR_FACTOR, _TOUR_PREMIUM = 1.3, 3
_REDUCED_SHARE, _PENALTY_OVER = 2 / 3, 6


class _Rate(NamedTuple):
    base: float
    slope: float
    by_pile: Mapping[frozenset[str], float]

    def points(self, effort: int, tags: frozenset[str]) -> float:
        return max(1.0, self.by_pile.get(tags, 1) * max(1.0, self.base + self.slope * effort))


def effort_of(path: ShortestPath, extras: Mapping[int, int]) -> int:
    """Its pieces, plus the cards that its routes cost beyond one a space. `extras` is from `extra_cards`."""
    return path.length + sum(extras.get(route, 0) for route in path.routes)


def fair_points(tickets: Sequence[Ticket], efforts: Mapping[int, int]) -> dict[int, float]:
    """By ticket id, for those in `efforts`. Tours are a deck of their own; too small a deck is left out."""
    fair: dict[int, float] = {}
    for tours in (False, True):
        deck = _deck(tickets, efforts, tours)
        if rate := _fit(deck, efforts):
            fair |= {ticket.id: rate.points(efforts[ticket.id], ticket.tags) for ticket in deck}
    return fair


def _deck(tickets: Sequence[Ticket], efforts: Mapping[int, int], tours: bool) -> list[Ticket]:
    return [ticket for ticket in tickets if ticket.tour == tours and ticket.id in efforts]


def _fit(deck: Sequence[Ticket], efforts: Mapping[int, int]) -> _Rate | None:
    """Theil and Sen's line through the deck, scaled for tagged piles that pay at a rate of their own."""
    if len(deck) < _SMALLEST_DECK:
        return None
    points = sorted((efforts[ticket.id], ticket.points) for ticket in deck)
    sample = points[:: len(points) // _MOST_SAMPLED + 1]
    slope = median([(q - p) / (b - a) for (a, p), (b, q) in combinations(sample, 2) if a != b] or [0.0])
    line = _Rate(median(paid - slope * effort for effort, paid in points), slope, {})
    piles: dict[frozenset[str], list[float]] = {}
    for ticket in deck:
        piles.setdefault(ticket.tags, []).append(ticket.points / line.points(efforts[ticket.id], ticket.tags))
    return line._replace(
        by_pile={tags: median(pile) for tags, pile in piles.items() if tags and len(pile) >= _SMALLEST_PILE}
    )


class TicketPricer:
    """Prices journeys that are not yet tickets. With no deck to learn from, a unit of effort is worth a point."""

    def __init__(self, game: Game) -> None:
        self._network = Network(game.cities, game.routes, extra_pieces(game))
        self._extras = extra_cards(game)
        self._searches: dict[int, Search] = {}
        paths = {ticket.id: self.path(ticket.cities) for ticket in game.tickets if not ticket.options}
        efforts = {id: effort_of(path, self._extras) for id, path in paths.items() if path}
        self._rate, self._tour_rate = (_fit(_deck(game.tickets, efforts, tours), efforts) for tours in (False, True))

    @property
    def method(self) -> str:
        rate = "at the rate of the tickets that you priced" if self._rate else "a point for each piece"
        dearer = ", and more where a route costs extra cards" if self._extras else ""
        return f"Points follow the shortest path, {rate}{dearer}."

    def path(self, stops: Sequence[int]) -> ShortestPath | None:
        legs: dict[tuple[int, int], ShortestPath | None] = {}
        for leg in pairwise(stops):
            start, end = sorted(leg, key=self._network.ranks.__getitem__)
            if start not in self._searches:
                self._searches[start] = Search(self._network, start)
            legs[start, end] = self._searches[start].path_to(end)
        return end_to_end(stops, legs)

    def fields(self, stops: Sequence[int], tags: frozenset[str] = frozenset()) -> dict[str, int]:
        """Its points, and a tour's other two figures; nothing if no routes join its cities."""
        path = self.path(stops)
        if path is None:
            return {}
        effort = effort_of(path, self._extras)
        points = self._rate.points(effort, tags) if self._rate else effort
        if len(stops) == 2:
            return {"points": round(points)}
        in_order = self._tour_rate.points(effort, tags) if self._tour_rate else _TOUR_FACTOR * points + _TOUR_PREMIUM
        return _tour_fields(round(in_order))

    def missing_fields(self, ticket: Ticket) -> dict[str, int]:
        """For one of `Game.unpriced_tickets`. With a choice of ends, it is priced by the nearest."""
        start, *ends = ticket.cities
        trips = [ticket.cities] if ticket.tour else [(start, end) for end in ends]
        priced = [fields for trip in trips if (fields := self.fields(trip, ticket.tags))]
        fields = min(priced, key=lambda fields: fields["points"], default={})
        if "points" in ticket.origin.parts:
            fields = _tour_fields(ticket.points)
        elif fields and ticket.reduced:
            fields["points"] = max(fields["points"], ticket.reduced)
        return {key: value for key, value in fields.items() if key not in ticket.origin.parts}


def _tour_fields(points: int) -> dict[str, int]:
    return {"points": points, "reduced": round(_REDUCED_SHARE * points), "penalty": points + _PENALTY_OVER}
