"""What a board's routes, tickets and buildings cost and score, asked of the engine once and shared by all its games.

Every question goes to a blank view, so that no answer depends on the game that first asked it.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Final, NamedTuple

from .bans import BanSurvey
from .bonuses import BonusSurvey
from .end_forecast import forecast_end
from .graph import Edge, Graph, Path
from .memo import BoundedCache
from .move_index import MoveIndex
from .prices import PricePlan, PricePlans
from .rewards import RewardSurvey
from .token_worth import TokenWorth

if TYPE_CHECKING:
    from rulesdsl.kernel.board import Board
    from rulesdsl.kernel.parts import Building, City, Route, Ticket, Token
    from rulesdsl.kernel.view import View

_MOST_BOARDS_REMEMBERED: Final = 8
_MOST_ANSWERS_REMEMBERED: Final = 20_000
_WORK_OF_A_PIECE: Final = 0.5  # in turns
_GOOD_ROUTE: Final = 0.85  # the quantile, by points for work, that defines a good route
_SECOND_LANE: Final = 0.85  # scales the weight of a link with two lanes, which is harder to lose
_WELL_PAID: Final = 0.8  # times the rate
_PRIZE: Final = 2.0  # a link that pays this many times the rate is claimed ahead of the tickets
_LEAST_RATE: Final = 0.5  # work counts for something, even where routes score nothing
_WILD_DRAWN: Final = 1.3  # in useful cards: it will serve for whichever is slowest to come
_TICKETS_SAMPLED: Final = 8
_MOST_TICKETS_TRACED: Final = 200
_TICKETS_TO_LEAD: Final = 6  # a bonus for the most tickets is spread over so many
WEIGHT_IN_POINTS: Final = 0.22  # points forgone per unit of weight; below 1, as few good routes are there instead
_MARKUP: Final = 1.6  # work is priced above the rate, so that few links fall to the least weight
_LEAST_WEIGHT: Final = 0.1  # a link weighs at least this share of its work, however much it scores


class Journey(NamedTuple):
    """A ticket on the empty board."""

    stops: tuple[int, ...]
    path: Path  # empty if there is none
    weight: float
    pieces: int
    win: float  # points if it is completed
    loss: int  # points if it is not, usually below 0
    other_ends: tuple[tuple[int, int], ...] = ()  # with a choice of ends: each other city, and the points that it adds


class BoardCache:
    def __init__(self, blank: View) -> None:
        board = self.board = blank.board
        self._blank = blank
        self._nothing = blank.score_if()
        self.move_index = MoveIndex(board)
        self.price_plans = PricePlans(board)
        self.prices: list[PricePlan] = [self.price_plans.of(blank.cost(route)) for route in board.routes]
        self.token_worth = TokenWorth(blank)
        self.bans = BanSurvey(blank)
        self.links = self._survey_routes()
        self.link_of = {lane: link for link in self.links for lane in link.lanes}
        self.claims = [sum(map(self.move_index.claim, link.lanes)) for link in self.links]  # as moves
        self.graph = Graph(board.cities, self.links)

        self.rate = self._going_rate()  # points for a turn's work
        self.weights = [self._weight(link) for link in self.links]
        self.best_first = sorted(self.links, key=lambda link: -link.points / link.work)
        self.prizes = [link for link in self.best_first if link.points >= link.work * self.rate * _PRIZE]
        self.well_paid = [link for link in self.best_first if link.points >= link.work * self.rate * _WELL_PAID]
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

        self.journeys = BoundedCache(self._journey, _MOST_ANSWERS_REMEMBERED)
        self.extras = BoundedCache(self._extra, _MOST_ANSWERS_REMEMBERED)
        self.site_points = BoundedCache(self._site_points, _MOST_ANSWERS_REMEMBERED)
        self._decks = [_make_up(board, deck) for deck in board.decks]
        self.decks_for = BoundedCache(self._decks_for, _MOST_ANSWERS_REMEMBERED)
        self._first_ticket = self._shortest_ticket()
        self._ticket_bonus = self._most_tickets_bonus() / _TICKETS_TO_LEAD
        self.bonuses = BonusSurvey(blank, self.graph, self.links, self.weights)
        self.card_worth = self.rate / board.picks * 0.7
        self.covered_prices = BoundedCache(self._covered_price, _MOST_ANSWERS_REMEMBERED)
        self.covers = BoundedCache(self._covers, _MOST_ANSWERS_REMEMBERED)
        self.key_weights = BoundedCache(self._key_weight, _MOST_ANSWERS_REMEMBERED)
        self.rounds = min(self.end_forecast.rounds, board.kept_pieces * self.turns_per_piece) or 1  # of a usual game
        self.single_file = {link for link in self.links if self._is_single_file(link)}  # one claim closes them
        self.contest = self._contest()
        self.rewards = RewardSurvey(blank, self.token_worth, self.bans, list(self.link_of))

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
            if points is not None and (price.wilds <= wilds or price.stand_in):
                points += self.token_worth.beyond_score(route)
                pieces = self._blank.cost(route).pieces
                length = pieces.get(route.kind, 0)
                key = (frozenset(route.cities), route.kind, length, points, price.turns)
                if key in links:
                    links[key].lanes.append(route)
                else:
                    work = price.turns + sum(pieces.values()) * _WORK_OF_A_PIECE
                    links[key] = Edge(len(links), route, length, points, price.turns, work)
        return list(links.values())

    def _route_points(self, route: Route, alike: list[Route]) -> float | None:
        """Scored as a second route: on a blank board, the first would also win bonuses such as the longest path."""
        for first in [*[[other] for other in alike if set(other.cities) != set(route.cities)][:1], []]:
            before, after = self._score(first), self._score([*first, route])
            if before is not None and after is not None:
                return after - before
        return None

    def _going_rate(self) -> float:
        rates = sorted([link.points / link.work for link in self.links])
        rate = rates[int(len(rates) * _GOOD_ROUTE)] if rates else 0.0
        return rate if rate >= _LEAST_RATE else max(rate, min(self._ticket_rate() / 2, _LEAST_RATE) or _LEAST_RATE)

    def _ticket_rate(self) -> float:
        """The points that a turn's work on a ticket makes."""
        tickets, works = self.board.tickets, [link.work for link in self.links]
        points = work = 0.0
        for ticket in tickets[:: len(tickets) // _TICKETS_SAMPLED + 1]:
            path = self.graph.path(works, ticket.cities[0].id, ticket.cities[1].id) or []
            lanes = [link.lanes[0] for link in path]
            points += (self._score(lanes, [ticket]) or 0) - (self._score(lanes) or 0)
            points += self._nothing - self._blank.score_if(tickets=[ticket])
            work += sum([link.work for link in path])
        return max(points, 0) / (work or 1)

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
            return (
                -inf
                if path is None
                else ticket.options[end] - WEIGHT_IN_POINTS * sum([self.weights[link.id] for link in path])
            )

        return start, max(ticket.options, key=gain).id

    def _empty_board_path(self, ticket: Ticket, weights: list[float]) -> Path | None:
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
                    win, pieces = after - before + self._ticket_bonus, sum([link.length for link in path])
                    return Journey(stops, path, weight, pieces, win, loss, self._other_ends(ticket, stops[-1]))
        return Journey(stops, [], inf, 0, loss, loss)

    def _other_ends(self, ticket: Ticket, end: int) -> tuple[tuple[int, int], ...]:
        usual = ticket.options.get(self.board.cities[end], 0)
        return tuple([(city.id, points - usual) for city, points in ticket.options.items() if city.id != end])

    def _most_tickets_bonus(self) -> int:
        """What a first completed ticket scores over a like second one."""
        routes, tickets = self._first_ticket
        for other in sorted(self.board.tickets, key=lambda ticket: ticket.points)[1:2]:
            lanes = routes + [link.lanes[0] for link in self._empty_board_path(other, self.weights) or []]
            none, first, second, both = (self._score(lanes, held) for held in ([], tickets, [other], [*tickets, other]))
            if none is not None and first is not None and second is not None and both is not None:
                return max(first + second - none - both, 0)
        return 0

    def _is_single_file(self, link: Edge) -> bool:
        if len(link.lanes) == 1:
            return True
        taken = self._blank.suppose(rivals_routes=link.lanes[:1])
        return len(taken.bans(link.lanes[1])) > len(self._blank.bans(link.lanes[1]))

    def _contest(self) -> list[float]:
        """For each link, how many of the tickets would take it, as a multiple of the usual number for a lane."""
        counts = [0.0] * len(self.links)
        for ticket in self.board.tickets[:_MOST_TICKETS_TRACED]:
            for link in self._empty_board_path(ticket, self.weights) or []:
                counts[link.id] += 1 if link in self.single_file else 1 / len(link.lanes) ** 2
        usual = sum(counts) / (len([count for count in counts if count]) or 1) or 1
        return [count / usual for count in counts]

    def _covers(self, lane: Route) -> list[Token]:
        """The tokens that seem made for it: their numbers agree with its own."""
        numbers = {"length": lane.length, **lane.numbers}
        tokens = self.board.tokens
        return [token for token in tokens if all(numbers.get(name, n) == n for name, n in token.numbers.items())]

    def _key_weight(self, token: Token) -> float:
        return max(self.price_plans.of(self._blank.cost(token)).turns - 1, 1) * self.rate * _MARKUP

    def _covered_price(self, key: tuple[Token, Route]) -> PricePlan:
        return self.price_plans.of(self._blank.suppose(placed=[key]).cost(key[1]))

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

    def _decks_for(self, key: tuple[int, int]) -> list[tuple[float, str]]:
        """The decks, best first, each with how much of what is missing a blind card is likely to bring.

        The key has the cards that would help, and those that would help twice.
        """
        needed, twice = key
        decks = []
        for deck, size, wilds, plain in self._decks:
            helps = 0
            for copies, cards in plain:
                helps += copies * ((needed & cards).bit_count() + (twice & cards).bit_count())
            decks.append(((helps + wilds * _WILD_DRAWN) / (size or 1), deck))
        return sorted(decks, key=lambda entry: -entry[0])


def _make_up(board: Board, deck: str) -> tuple[str, int, int, list[tuple[int, int]]]:
    """A deck's name, its size, its wilds, and each number of copies with the set of other cards that have so many."""
    cards = [card for card in board.cards if card.deck == deck]
    plain: dict[int, int] = {}
    for card in cards:
        if not card.wild:
            plain[card.copies] = plain.get(card.copies, 0) | 1 << card.id
    wilds = sum([card.copies for card in cards if card.wild])
    return deck, sum([card.copies for card in cards]), wilds, list(plain.items())


_board_caches: dict[tuple[Board, int], BoardCache] = {}


def board_cache_of(view: View) -> BoardCache:
    key = (view.board, view.players)
    if key not in _board_caches:
        if len(_board_caches) >= _MOST_BOARDS_REMEMBERED:
            del _board_caches[next(iter(_board_caches))]
        _board_caches[key] = BoardCache(view.blank())
    return _board_caches[key]
