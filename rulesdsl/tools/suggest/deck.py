"""Choosing tickets that spread over lengths, cities and routes, as the published decks do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from rulesdsl.compiler.analysis.paths import ShortestPath, end_to_end
from rulesdsl.compiler.analysis.ticket_points import TicketPricer
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.origin import Origin
from rulesdsl.tools.authoring.starter.base_requirements import numbers_for

_MOST_COMPARED = 250
_TOURS_TRIED = 400
_ROUTE_WEIGHT = 0.35


class Itinerary(NamedTuple):
    stops: tuple[int, ...]
    path: ShortestPath


class DeckBuilder:
    """Keeps count of what the deck so far asks of each city and route."""

    def __init__(self, game: Game, pricer: TicketPricer, rng: Random) -> None:
        self._game, self._pricer, self._rng = game, pricer, rng
        self._at_city: Counter[int] = Counter()
        self._on_route: Counter[int] = Counter()
        self._taken: Counter[frozenset[int]] = Counter()
        cities = range(len(game.cities))
        every = [pricer.path((a, b)) for a in cities for b in cities if a < b]
        fitting = [path for path in every if path and self._fits(path)]
        self._paths = [path for path in fitting if len(path.routes) > 1] or fitting
        self.longest = max((path.length for path in self._paths), default=0)

    def journey(self, stops: Sequence[int]) -> Itinerary | None:
        path = self._pricer.path(stops)
        return path and Itinerary(tuple(stops), path)

    def add(self, journey: Itinerary, times: int = 1) -> None:
        self._taken[frozenset(journey.stops)] += times
        for city in journey.stops:
            self._at_city[city] += times
        for route in journey.path.routes:
            self._on_route[route] += times

    def retire(self, journey: Itinerary) -> None:
        """It leaves the deck, and is never chosen again."""
        self.add(journey, -1)
        self._taken[frozenset(journey.stops)] += 1

    def choose(self, lengths: Sequence[float], tours: bool) -> list[Itinerary]:
        """One for each length, as far as there are any. Each is chosen again once the rest are known."""
        chosen: dict[int, Itinerary] = {}
        for place in [*range(len(lengths))] * (1 if tours else 3):
            if place in chosen:
                self.add(chosen.pop(place), -1)
            if best := self.best(lengths[place], tours):
                self.add(best)
                chosen[place] = best
        return [chosen[place] for place in sorted(chosen)]

    def best(self, length: float, tour: bool) -> Itinerary | None:
        journeys = self._tours(length) if tour else (Itinerary((p.cities[0], p.cities[-1]), p) for p in self._paths)
        free = [journey for journey in journeys if not self._taken[frozenset(journey.stops)]]
        near = sorted(free, key=lambda journey: abs(journey.path.length - length))[:_MOST_COMPARED]
        return min(near, key=lambda journey: self._cost(journey, length), default=None)

    def _cost(self, journey: Itinerary, length: float) -> float:
        routes = [self._game.routes[id] for id in journey.path.routes]
        crowding = sum(self._on_route[route.id] / (1 + len(route.beside) / 2) for route in routes) / len(routes)
        cities = 2 * sum(self._at_city[city] for city in journey.stops) / len(journey.stops)
        return 0.6 * (journey.path.length - length) ** 2 + cities + _ROUTE_WEIGHT * crowding + self._rng.random()

    def _tours(self, length: float) -> Iterable[Itinerary]:
        """Of three or four cities, whose legs share no city but their ends and are longer than the direct way."""
        inland = [city.id for city in self._game.cities if not city.dead_end]
        legs: dict[int, list[ShortestPath]] = {}
        for path in self._paths:
            if path.length <= max(0.6 * length, 4) and path.cities[0] in inland and path.cities[-1] in inland:
                legs.setdefault(path.cities[0], []).append(path)
                legs.setdefault(path.cities[-1], []).append(path)
        for _ in range(_TOURS_TRIED if legs else 0):
            stops, taken = [self._rng.choice(list(legs))], dict[tuple[int, int], ShortestPath | None]()
            for _ in range(self._rng.choice((2, 3))):
                leg = self._rng.choice(legs[stops[-1]])
                taken[leg.cities[0], leg.cities[-1]] = leg
                stops.append(leg.cities[0] + leg.cities[-1] - stops[-1])
            whole, direct = end_to_end(stops, taken), self._pricer.path((stops[0], stops[-1]))
            simple = whole and len(set(whole.cities)) == len(whole.cities)
            if whole and simple and direct and direct.length < whole.length and self._fits(whole):
                yield Itinerary(tuple(stops), whole)

    def _fits(self, path: ShortestPath) -> bool:
        """With pieces to spare, of each kind."""
        settings, needed = self._game.settings, Counter[str]()
        for route in map(self._game.routes.__getitem__, path.routes):
            needed[route.kind] += route.length
        within = all(count <= 0.75 * settings.pieces[kind] for kind, count in needed.items())
        return within and path.length <= 0.7 * settings.kept_pieces


def ticket_for(game: Game, pricer: TicketPricer, journey: Itinerary, id: int, tags: frozenset[str]) -> Ticket:
    stops = min(journey.stops, journey.stops[::-1], key=lambda stops: game.cities[stops[0]].name)
    fields = pricer.fields(stops, tags)
    numbers = numbers_for(game, "ticket", sorted(tags))
    origin = Origin(game.settings.origin.span, {})
    tour = len(stops) > 2
    return Ticket(
        id, stops, tour, fields["points"], fields.get("reduced"), fields.get("penalty"), tags, numbers, origin
    )


def spread(quantiles: Sequence[float], count: int) -> list[float]:
    """So many values, evenly through a distribution that is given at equal steps."""
    steps = list(pairwise(quantiles))
    places = ((index + 0.5) / count * len(steps) for index in range(count))
    return [steps[int(at)][0] + (steps[int(at)][1] - steps[int(at)][0]) * (at % 1) for at in places]
