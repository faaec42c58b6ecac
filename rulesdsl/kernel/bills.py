"""What routes and buildings cost, and which of them a hand can pay for."""

from typing import Final, Generic, TypeVar

from .bits import CitySet, KindSet, RouteSet, has, mask_of
from .board import Board
from .parts import Building, Route
from .pricing.search import Price, PriceList
from .pricing.tables import AffordTables
from .pricing.terms import NO_LIMIT, Option, combine, counted, pay
from .rulebook import Rulebook
from .state import Player, State
from .tariffs import Tariff

It = TypeVar("It")
_MOST_PRICES_REMEMBERED: Final = 64


class Bill(Generic[It]):
    """The price clauses that apply to one route, or one kind of building. A price that never varies is `fixed`."""

    def __init__(self, tariff: Tariff[It], member: int, price_list: PriceList) -> None:
        costs = [cost for cost in tariff.charges if has(cost.on, member)]
        main = [cost for cost in costs if cost.role == "instead"] or [cost for cost in costs if cost.role == "plain"]
        self._costs = main + [cost for cost in costs if cost.role == "also"]
        self._discounts = [each for each in tariff.discounts if has(each.on, member)]
        self._wild_limits = [each for each in tariff.wild_limits if has(each.on, member)]
        self._price_list = price_list
        self._known: dict[tuple[Option, Option, int, int], Price] = {}
        adjustments = self._discounts + self._wild_limits
        self.surcharges = [each for each in tariff.surcharges if has(each.on, member)]
        self.clauses = [cost.name for cost in self._costs] + [each.name for each in adjustments]
        self.by_city = has(tariff.by_city, member)
        self.varies = self.by_city or any(cost.varies for cost in self._costs) or any(a.varies for a in adjustments)
        self.fixed: Price | None = None

    def price(self, state: State, you: Player, it: It) -> Price:
        main = self._costs[0].asks(state, you, it)
        extras: Option = ()
        for cost in self._costs[1:]:
            extras += cost.asks(state, you, it)
        discount = 0
        for each in self._discounts:
            discount += max(each.amount(state, you, it), 0)
        most_wilds = NO_LIMIT
        if self._wild_limits:
            most_wilds = max(min([each.amount(state, you, it) for each in self._wild_limits]), 0)
        price = self._known.get((main, extras, discount, most_wilds))
        if price is None:
            if len(self._known) >= _MOST_PRICES_REMEMBERED:
                self._known.clear()
            price = self._price_list.price(combine(main, extras, discount, most_wilds))
            self._known[main, extras, discount, most_wilds] = price
        return price


class Market:
    """Prices. A set of targets has a bit for each route, and above those one for each kind of building."""

    def __init__(self, board: Board, rules: Rulebook, blank: State) -> None:
        self._board = board
        self._price_list = PriceList(board.box)
        self._route_bills = [Bill(rules.actions.claim.price, route.id, self._price_list) for route in board.routes]
        self._anywhere = [Building(kind, name, board.cities[0]) for kind, name in enumerate(board.building_kinds)]
        tariff = rules.actions.build.price
        self._building_bills = [Bill(tariff, each.kind_id, self._price_list) for each in self._anywhere]
        self._first_building = len(board.routes)

        targets_by_price: dict[Price, int] = {}
        for route, route_bill in zip(board.routes, self._route_bills, strict=True):
            if not route_bill.varies:
                price = route_bill.fixed = route_bill.price(blank, blank.you, route)
                targets_by_price[price] = targets_by_price.get(price, 0) | route.bit
        for site, bill in zip(self._anywhere, self._building_bills, strict=True):
            if not bill.varies and board.building_stock[site.kind_id]:
                price = bill.fixed = bill.price(blank, blank.you, site)
                targets_by_price[price] = targets_by_price.get(price, 0) | 1 << self._first_building + site.kind_id
        self.afford_tables = AffordTables(board.box, targets_by_price)

        # What the tables don't cover is tried one price at a time.
        self._varying_routes = mask_of([route.id for route in board.routes if self._route_bills[route.id].varies])
        others: int = sum([targets for _, targets in self.afford_tables.others])
        self.untabled_routes: RouteSet = others & board.all_routes | self._varying_routes
        varying_kinds = mask_of([kind for kind, bill in enumerate(self._building_bills) if bill.varies])
        self.untabled_kinds: KindSet = others >> self._first_building | varying_kinds

    def affordable_routes(self, state: State, you: Player, untabled: RouteSet) -> RouteSet:
        found = 0
        for price, routes in self.afford_tables.others:
            if untabled & routes and price.can_pay(you.hand):
                found |= untabled & routes
        for route in self._board.routes_in(untabled & self._varying_routes):
            if self._route_bills[route.id].price(state, you, route).can_pay(you.hand):
                found |= route.bit
        return found

    def affordable_cities(self, state: State, you: Player, kind: int) -> CitySet:
        if not self._building_bills[kind].by_city:
            return self._board.all_cities if self.price(state, you, self._anywhere[kind]).can_pay(you.hand) else 0
        sites = [state.site(you, kind, city) for city in self._board.cities]
        return mask_of([site.city.id for site in sites if self.price(state, you, site).can_pay(you.hand)])

    def bill(self, target: Route | Building) -> Bill[Route] | Bill[Building]:
        return self._route_bills[target.id] if isinstance(target, Route) else self._building_bills[target.kind_id]

    def price(self, state: State, you: Player, target: Route | Building) -> Price:
        if isinstance(target, Route):
            route_bill = self._route_bills[target.id]
            return route_bill.fixed or route_bill.price(state, you, target)
        bill = self._building_bills[target.kind_id]
        return bill.fixed or bill.price(state, you, target.owned_by(you.seat, False) if bill.by_city else target)

    def surcharge_price(self, state: State, price: Price, count: int) -> Price:
        """What is owed on top of the cards laid: more of the colors laid, of a sort that the price takes, or wilds."""
        box = self._board.box
        colors = colors_laid(state)
        cards = mask_of([card.id for card in box.cards if card.field & price.fields and card.color in colors])
        most_wilds = NO_LIMIT if price.most_wilds == NO_LIMIT else price.most_wilds - box.wilds_in(state.laid)
        owed = pay(counted(count, cards, "matching" if cards else "wild"))
        return self._price_list.price(((owed,), most_wilds))


def colors_laid(state: State) -> list[str | None]:
    return [card.color for card in state.board.cards if state.laid & card.field and not card.wild]
