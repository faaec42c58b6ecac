"""What everything costs, and which routes and buildings a player can pay for."""

from typing import Any, Final, assert_never

from .bills import Bill, Setting
from .bits import CitySet, KindSet, RouteSet, ids, mask_of, union
from .board import Board
from .parts import Building, Route, Token
from .pricing.quotes import Quote, QuoteList
from .pricing.search import Price
from .pricing.shelves import Shelf
from .pricing.tables import AffordTables
from .pricing.terms import GRAY
from .rulebook import Rulebook
from .state import Player, State
from .targets import Due, Target
from .tariffs import Charge, Substitution, Term

_MOST_SHELVES_REMEMBERED: Final = 256


class Market:
    """Plain prices are in `afford_tables`, with a bit for each route, and above those one for each kind of building.

    The other routes are sorted by their Setting on each turn, and looked up on a Shelf for each. Only a price whose
    amounts depend on play is worked out route by route.
    """

    def __init__(self, board: Board, rules: Rulebook, blank: State) -> None:
        self._board = board
        self._blank = blank
        self._everywhere: list[Substitution] = rules.substitutions
        quotes = self.quotes = QuoteList(board.box)
        claim, build, buy = rules.actions.claim.price, rules.actions.build.price, rules.actions.buy.price
        self._anywhere = [Building(kind, name, board.cities[0]) for kind, name in enumerate(board.building_kinds)]
        self._route_bills = [Bill(claim.about(each.id, self._everywhere), quotes) for each in board.routes]
        self._building_bills = [Bill(build.about(each.kind_id, self._everywhere), quotes) for each in self._anywhere]
        self._token_bills = [Bill(buy.about(each.id, self._everywhere), quotes) for each in board.tokens]

        priced: list[tuple[Price | None, int]] = []
        for route, route_bill in zip(board.routes, self._route_bills, strict=True):
            route_bill.fix(blank, route)
            priced.append((route_bill.plain, route.bit))
        for site, bill in zip(self._anywhere, self._building_bills, strict=True):
            if board.building_stock[site.kind_id]:
                bill.fix(blank, site)
                priced.append((bill.plain, 1 << len(board.routes) + site.kind_id))
        targets_by_price: dict[Price, int] = {}
        for price, target in priced:
            if price is not None:
                targets_by_price[price] = targets_by_price.get(price, 0) | target
        self.afford_tables = AffordTables(board.box, targets_by_price)

        untabled = union([target for price, target in priced if price is None])
        untabled |= union([targets for _, targets in self.afford_tables.others])
        self.untabled_routes: RouteSet = untabled & board.all_routes
        self.untabled_kinds: KindSet = untabled >> len(board.routes)
        self._varying_routes = mask_of([id for id, each in enumerate(self._route_bills) if each.amounts_vary])
        self._shelved: RouteSet = self.untabled_routes & ~self._varying_routes
        self._tested = [each for each in [*claim.terms(), *self._everywhere] if each.when is not None]
        self._colored = [(each, _tokens_by_color(board, each.colored_by)) for each in claim.charges if each.colored_by]
        self._shelves: dict[Setting, tuple[Shelf, RouteSet]] = {}

    def affordable_routes(self, state: State, you: Player, untabled: RouteSet) -> RouteSet:
        found = 0
        if untabled & self._shelved:
            for setting, routes in self._by_setting(state, you, untabled & self._shelved):
                found |= self._shelf(setting, routes).affordable(you.hand, you.tokens, you.pieces, routes)
        if untabled & self._varying_routes:
            for route in self._board.routes_in(untabled & self._varying_routes):
                if can_pay(self._route_bills[route.id].quote(state, you, route), you):
                    found |= route.bit
        return found

    def _by_setting(self, state: State, you: Player, routes: RouteSet) -> list[tuple[Setting, RouteSet]]:
        groups: list[tuple[Setting, RouteSet]] = [((), routes)]
        for term in self._tested:
            holding = self._holding(term, state, you, routes & term.on)
            if holding:
                groups = _split(groups, term, [("", holding)])
        for charge, tokens_by_color in self._colored:
            groups = _split(groups, charge, _routes_by_color(state, charge, tokens_by_color))
        return groups

    def _holding(self, term: Term, state: State, you: Player, routes: RouteSet) -> RouteSet:
        """Those for which the term's test holds."""
        when = term.when
        if not routes or when is None:
            return routes
        if term.about_it:
            return mask_of([route.id for route in self._board.routes_in(routes) if when(state, you, route)])
        return routes if when(state, you, None) else 0

    def _shelf(self, setting: Setting, routes: RouteSet) -> Shelf:
        known = self._shelves.get(setting)
        if known is not None and not routes & ~known[1]:
            return known[0]
        stocked = self._shelved
        for term, color in setting:
            stocked &= term.on
            if term.about_it and not color:  # its amounts may exist only where its test has been seen to hold
                stocked &= routes | (0 if known is None else known[1])
        routes_by_quote: dict[Quote, int] = {}
        for route in self._board.routes_in(stocked):
            quote = self._route_bills[route.id].quote_in(setting, self._blank, self._blank.you, route)
            routes_by_quote[quote] = routes_by_quote.get(quote, 0) | route.bit
        if len(self._shelves) >= _MOST_SHELVES_REMEMBERED:
            self._shelves.clear()
        shelf = Shelf(self._board.box, routes_by_quote)
        self._shelves[setting] = shelf, stocked
        return shelf

    def affordable_cities(self, state: State, you: Player, kind: int) -> CitySet:
        bill = self._building_bills[kind]
        if not bill.by_city:
            quote = bill.fixed or bill.quote(state, you, self._anywhere[kind])
            return self._board.all_cities if can_pay(quote, you) else 0
        sites = [state.site(you, kind, city) for city in self._board.cities]
        return mask_of([site.city.id for site in sites if can_pay(self.quote(state, you, site), you)])

    def bill(self, target: Route | Building | Token) -> Bill[Any]:
        if isinstance(target, Route):
            return self._route_bills[target.id]
        if isinstance(target, Building):
            return self._building_bills[target.kind_id]
        if isinstance(target, Token):
            return self._token_bills[target.id]
        assert_never(target)

    def quote(self, state: State, you: Player, target: Target) -> Quote:
        if isinstance(target, Due):
            groups = tuple([each.group for each in self._in_force(state, you)])
            return self.quotes.quote(((target.asks, (), ()),), groups=groups)
        bill = self.bill(target)
        return bill.fixed or bill.quote(state, you, _as_it(target, you, bill))

    def clauses(self, state: State, you: Player, target: Target) -> list[str]:
        """The names of those that make the price, surcharges aside."""
        if isinstance(target, Due):
            return [target.name, *[each.name for each in self._in_force(state, you)]]
        bill = self.bill(target)
        return bill.clauses(state, you, _as_it(target, you, bill))

    def _in_force(self, state: State, you: Player) -> list[Substitution]:
        return [each for each in self._everywhere if each.when is None or each.when(state, you, None)]


def can_pay(quote: Quote, you: Player) -> bool:
    if quote.only_cards is not None and not quote.laying:
        return quote.only_cards.can_pay(you.hand)
    for offer in quote.offers:  # noqa: SIM110 (a generator would cost more than the test)
        if quote.within_means(offer, you.tokens, you.pieces) and offer.can_pay(you.hand):
            return True
    return False


def _as_it(target: Route | Building | Token, you: Player, bill: Bill[Any]) -> Route | Building | Token:
    return target.owned_by(you.seat, False) if bill.by_city and isinstance(target, Building) else target


def _tokens_by_color(board: Board, tokens: int) -> list[tuple[str, list[int]]]:
    """Runs of tokens of one color, in order, since the first token on a route gives the color."""
    runs: list[tuple[str, list[int]]] = []
    for id in ids(tokens):
        color = board.tokens[id].color or GRAY
        if not runs or runs[-1][0] != color:
            runs.append((color, []))
        runs[-1][1].append(id)
    return runs


def _routes_by_color(state: State, charge: Charge[Route], runs: list[tuple[str, list[int]]]) -> list[tuple[str, int]]:
    found: dict[str, int] = {}
    left, routes_with = charge.on, state.routes_with
    for color, tokens in runs:
        for id in tokens:
            routes = routes_with[id]
            if routes and routes & left:
                found[color] = found.get(color, 0) | routes & left
                left &= ~routes
    return list(found.items())


def _split(
    groups: list[tuple[Setting, RouteSet]], term: Term, parts: list[tuple[str, RouteSet]]
) -> list[tuple[Setting, RouteSet]]:
    """Each part of the routes gains an entry in its setting."""
    found: list[tuple[Setting, RouteSet]] = []
    for setting, routes in groups:
        for color, part in parts:
            if routes & part:
                found.append(((*setting, (term, color)), routes & part))
                routes &= ~part
        if routes:
            found.append((setting, routes))
    return found
