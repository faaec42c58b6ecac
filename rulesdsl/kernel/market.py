"""What everything costs, and which routes and buildings a player can pay for."""

from typing import Any, assert_never

from .bills import Bill
from .bits import CitySet, KindSet, RouteSet, mask_of, union
from .board import Board
from .parts import Building, Route, Token
from .pricing.quotes import Quote, QuoteList
from .pricing.search import Price
from .pricing.tables import AffordTables
from .rulebook import Rulebook
from .stalls import Stall, can_pay
from .state import Player, State
from .targets import Due, Target
from .tariffs import Substitution


class Market:
    """Prices in cards are in `afford_tables`, with a bit for each route, and above those one for each kind of building.

    The tables have the last word on a plain price. They know nothing of `unscreened_routes`. Of other `untabled_routes`
    they know the cards, or some of them, so that only those which pass need be asked of the `route_stall`.
    """

    def __init__(self, board: Board, rules: Rulebook, blank: State) -> None:
        self._board = board
        everywhere = self._everywhere = rules.substitutions
        self.dues_vary = any(each.when is not None for each in rules.substitutions)  # the quote of a Due, that is
        quotes = self.quotes = QuoteList(board.box)
        claim, build, buy = rules.actions.claim.price, rules.actions.build.price, rules.actions.buy.price
        self._anywhere = [Building(kind, name, board.cities[0]) for kind, name in enumerate(board.building_kinds)]
        self.route_bills = [Bill(claim.about(each.id, everywhere), quotes) for each in board.routes]
        self._building_bills = [Bill(build.about(each.kind_id, everywhere), quotes) for each in self._anywhere]
        self._token_bills = [Bill(buy.about(each.id, everywhere), quotes) for each in board.tokens]

        targets_by_price: dict[Price, int] = {}
        plain = paid_in_cards = 0
        for route, route_bill in zip(board.routes, self.route_bills, strict=True):
            route_bill.fix(blank, route)
            if route_bill.screen is not None:
                price = quotes.prices.colored_part(route_bill.screen)
                targets_by_price[price] = targets_by_price.get(price, 0) | route.bit
                if price is route_bill.cards:
                    paid_in_cards |= route.bit
                    plain |= 0 if route_bill.plain is None else route.bit
        stocked = [kind for kind, stock in enumerate(board.building_stock) if stock]
        for kind in stocked:
            bill, bit = self._building_bills[kind], 1 << len(board.routes) + kind
            bill.fix(blank, self._anywhere[kind])
            if bill.plain is not None:
                targets_by_price[bill.plain] = targets_by_price.get(bill.plain, 0) | bit
                plain |= bit
        self.afford_tables = AffordTables(board.box, targets_by_price)

        in_tables = union(targets_by_price.values()) ^ union([targets for _, targets in self.afford_tables.others])
        self.unscreened_routes: RouteSet = board.all_routes & ~in_tables
        self.untabled_routes: RouteSet = board.all_routes & ~(plain & in_tables)
        self.untabled_kinds: KindSet = mask_of(stocked) & ~((plain & in_tables) >> len(board.routes))
        self.route_stall = Stall(
            blank,
            board.routes,
            self.route_bills,
            [*claim.terms(), *everywhere],
            self.untabled_routes,
            paid_in_cards & in_tables,
        )
        self.token_stall = Stall(blank, board.tokens, self._token_bills, [*buy.terms(), *everywhere], board.all_tokens)

    def affordable_cities(self, state: State, you: Player, kind: int) -> CitySet:
        bill = self._building_bills[kind]
        if not bill.by_city:
            quote = bill.fixed or bill.quote(state, you, self._anywhere[kind])
            return self._board.all_cities if can_pay(quote, you) else 0
        sites = [state.site(you, kind, city) for city in self._board.cities]
        return mask_of([site.city.id for site in sites if can_pay(self.quote(state, you, site), you)])

    def bill(self, target: Route | Building | Token) -> Bill[Any]:
        if isinstance(target, Route):
            return self.route_bills[target.id]
        if isinstance(target, Building):
            return self._building_bills[target.kind_id]
        if isinstance(target, Token):
            return self._token_bills[target.id]
        assert_never(target)

    def quote(self, state: State, you: Player, target: Target) -> Quote:
        if isinstance(target, Route):
            route_bill = self.route_bills[target.id]
            return route_bill.fixed or route_bill.quote(state, you, target)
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


def _as_it(target: Route | Building | Token, you: Player, bill: Bill[Any]) -> Route | Building | Token:
    return target.owned_by(you.seat, False) if bill.by_city and isinstance(target, Building) else target
