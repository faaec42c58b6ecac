"""What a board's routes, tickets and buildings cost and score, asked of the engine once and shared by all its games.

Every question goes to a blank view, so that no answer depends on the game that first asked it.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from .end_forecast import forecast_end
from .graph import Edge, Graph, Path
from .memo import Memo
from .move_index import MoveIndex
from .prices import PricePlan, PricePlans

if TYPE_CHECKING:
    from rulesdsl.kernel.board import Board
    from rulesdsl.kernel.parts import Building, City, Route, Ticket
    from rulesdsl.kernel.view import View

_MOST_BOARDS_REMEMBERED = 8
_MOST_ANSWERS_REMEMBERED = 20_000
_WORK_OF_A_PIECE = 0.5  # in turns
_GOOD_ROUTE = 0.85  # the quantile, by points for work, that defines a good route
_SECOND_LANE = 0.85  # scales the weight of a link with two lanes, which is harder to lose
_PRIZE = 2.0  # a link that pays this many times the rate is claimed ahead of the tickets
_LEAST_RATE = 0.5  # work counts for something, even where routes score nothing
_MARKUP = 1.6  # work is priced above the rate, so that few links fall to the least weight
_LEAST_WEIGHT = 0.1  # a link weighs at least this share of its work, however much it scores


class Journey(NamedTuple):
    """A ticket on the empty board."""

    stops: tuple[int, ...]
    path: Path  # empty if there is none
    weight: float
    pieces: int
    win: int  # points if it is completed
    loss: int  # points if it is not, usually below 0


class BoardCache:
    def __init__(self, blank: View) -> None:
        board = self.board = blank.board
        self._blank = blank
        self._nothing = blank.score_if()
        self.move_index = MoveIndex(board)
        self.price_plans = PricePlans(board)
        self.prices: list[PricePlan] = [self.price_plans.of(blank.cost(route)) for route in board.routes]
        self.links = self._survey_routes()
        self.link_of = {lane: link for link in self.links for lane in link.lanes}
        self.graph = Graph(board.cities, self.links)

        self.rate = self._going_rate()  # points for a turn's work
        self.weights = [self._weight(link) for link in self.links]
        self.best_first = sorted(self.links, key=lambda link: -link.points / link.work)
        self.prizes = [link for link in self.best_first if link.points >= link.work * self.rate * _PRIZE]
        spaces = sum([link.length for link in self.links]) or 1
        self.turns_per_piece = sum([link.turns for link in self.links]) / spaces or 1.0
        self.shares = {
            kind: sum([link.length for link in self.links if link.kind == kind]) / spaces for kind in board.pieces
        }
        self.end_forecast = forecast_end(blank, self.links)
        self.exchange_costs = {kind: self._nothing - blank.score_if(exchanged=[kind]) for kind in board.pieces}
        self.building_turns = {
            kind: self.price_plans.of(blank.cost(blank.site(kind, board.cities[0]))).turns
            for kind, stock in board.buildings.items()
            if stock
        }

        self.journeys = Memo(self._journey, _MOST_ANSWERS_REMEMBERED)
        self.extras = Memo(self._extra, _MOST_ANSWERS_REMEMBERED)
        self.site_points = Memo(self._site_points, _MOST_ANSWERS_REMEMBERED)
        self._richness = Memo(self._share_of_deck, _MOST_ANSWERS_REMEMBERED)
        self._deck_cards = [
            (deck, sum([1 << card.id for card in board.cards if card.deck == deck])) for deck in board.decks
        ]
        self._first_ticket = self._shortest_ticket()

    def _score(
        self, routes: Sequence[Route] = (), tickets: Sequence[Ticket] = (), buildings: Sequence[Building] = ()
    ) -> int | None:
        """None if the pieces would not be enough."""
        try:
            return self._blank.score_if(routes, tickets, buildings)
        except ValueError:
            return None

    def _survey_routes(self) -> list[Edge]:
        board = self.board
        shortest: dict[object, list[Route]] = {}
        for route in sorted(board.routes, key=lambda route: route.length):
            for sort in ((route.kind, route.tags), route.kind):
                if len(shortest.setdefault(sort, [])) < 4:
                    shortest[sort].append(route)
        wilds = sum([card.copies for card in board.cards if card.wild])
        links: dict[object, Edge] = {}
        for route in board.routes:
            price = self.prices[route.id]
            points = self._route_points(route, shortest[route.kind, route.tags] + shortest[route.kind])
            if points is not None and price.wilds <= wilds:
                pieces = self._blank.cost(route).pieces
                length = pieces.get(route.kind, 0)
                key = (frozenset(route.cities), route.kind, length, points, price.turns)
                if key in links:
                    links[key].lanes.append(route)
                else:
                    work = price.turns + sum(pieces.values()) * _WORK_OF_A_PIECE
                    links[key] = Edge(len(links), route, length, points, price.turns, work)
        return list(links.values())

    def _route_points(self, route: Route, alike: list[Route]) -> int | None:
        """Scored as a second route: on a blank board, the first would also win bonuses such as the longest path."""
        for first in [*[[other] for other in alike if set(other.cities) != set(route.cities)][:1], []]:
            before, after = self._score(first), self._score([*first, route])
            if before is not None and after is not None:
                return after - before
        return None

    def _going_rate(self) -> float:
        rates = sorted([link.points / link.work for link in self.links])
        return max(rates[int(len(rates) * _GOOD_ROUTE)] if rates else 0.0, _LEAST_RATE)

    def _weight(self, link: Edge) -> float:
        """In points: its work, less what it scores."""
        work = link.work * self.rate
        return max(work * _MARKUP - link.points, work * _LEAST_WEIGHT) * (_SECOND_LANE if link.lanes[1:] else 1)

    def _stops(self, ticket: Ticket) -> tuple[int, ...]:
        """With a choice of ends, the one that pays best for its path."""
        if not ticket.options:
            return tuple([city.id for city in ticket.cities])
        start = ticket.cities[0].id

        def gain(end: City) -> float:
            path = self.graph.path(self.weights, start, end.id)
            return -inf if path is None else ticket.options[end] - 0.3 * sum([self.weights[link.id] for link in path])

        return start, max(ticket.options, key=gain).id

    def _empty_board_path(self, ticket: Ticket, weights: Sequence[float]) -> Path | None:
        stops = self._stops(ticket)
        return self.graph.trip(weights, stops, in_order=True) or self.graph.trip(weights, stops, in_order=False)

    def _shortest_ticket(self) -> tuple[list[Route], list[Ticket]]:
        for ticket in sorted(self.board.tickets, key=lambda ticket: ticket.points)[:1]:
            path = self._empty_board_path(ticket, self.weights)
            if path:
                return [link.lanes[0] for link in path], [ticket]
        return [], []

    def _journey(self, ticket: Ticket) -> Journey:
        stops = self._stops(ticket)
        loss = self._blank.score_if(tickets=[ticket]) - self._nothing
        for weights in (self.weights, [float(link.length) for link in self.links]):
            path = self._empty_board_path(ticket, weights) or []
            lanes = [link.lanes[0] for link in path]
            # Scored as a second ticket if possible: the first would also win any bonus for the most tickets.
            for routes, tickets in (self._first_ticket, ([], [])):
                before, after = self._score(routes + lanes, tickets), self._score(routes + lanes, [*tickets, ticket])
                if path and ticket not in tickets and before is not None and after is not None:
                    weight = sum([self.weights[link.id] for link in path])
                    return Journey(stops, path, weight, sum([link.length for link in path]), after - before, loss)
        return Journey(stops, [], inf, 0, loss, loss)

    def _extra(self, pair: tuple[Ticket, Ticket]) -> tuple[float, int]:
        """The weight and pieces that the second ticket adds to the first."""
        weights = self.weights.copy()
        for link in self.journeys[pair[0]].path:
            weights[link.id] = 0.0
        added = [link for link in self._empty_board_path(pair[1], weights) or [] if weights[link.id]]
        return sum([weights[link.id] for link in added]), sum([link.length for link in added])

    def _site_points(self, key: tuple[str, City, tuple[Ticket, ...]]) -> int:
        """What a building adds in a city, for a player who has completed these tickets."""
        kind, city, tickets = key
        weights = self.weights.copy()
        lanes = []
        for ticket in tickets:
            for link in self._empty_board_path(ticket, weights) or []:
                weights[link.id] = 0.0
                lanes.append(link.lanes[0])
        before, after = self._score(lanes, tickets), self._score(lanes, tickets, [self._blank.site(kind, city)])
        if before is None or after is None:
            return self.site_points[kind, city, tickets[:-1]] if tickets else 0
        return after - before

    def decks_for(self, cards: int) -> Sequence[str]:
        """The decks, the richest in this set of cards first."""
        if len(self._deck_cards) == 1:
            return self.board.decks
        return [deck for _, deck in sorted([(-self._richness[cards & all], deck) for deck, all in self._deck_cards])]

    def _share_of_deck(self, cards: int) -> float:
        chosen = [card for card in self.board.cards if cards >> card.id & 1]
        deck = sum([card.copies for card in self.board.cards if chosen and card.deck == chosen[0].deck])
        return sum([card.copies * card.value for card in chosen]) / (deck or 1)


_board_caches: dict[tuple[Board, int], BoardCache] = {}


def board_cache_of(view: View) -> BoardCache:
    key = (view.board, view.players)
    if key not in _board_caches:
        if len(_board_caches) >= _MOST_BOARDS_REMEMBERED:
            del _board_caches[next(iter(_board_caches))]
        _board_caches[key] = BoardCache(view.blank())
    return _board_caches[key]
