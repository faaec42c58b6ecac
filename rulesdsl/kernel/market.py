"""What routes and buildings cost, and which of them a hand can pay for."""

from typing import TypeVar

from .bits import has, ids, mask_of
from .board import Board
from .parts import Building, Route
from .payments import Price, PriceList
from .prices import ANY_COLORS, NO_LIMIT, Option, Terms, combine, counted, pay
from .rulebook import Cost, Rulebook, Surcharge, Tariff
from .state import Player, State
from .ways import Way

It = TypeVar("It")
_MOST_HANDS_REMEMBERED = 4096


class Suit:
    """The prices that the cards of one color can pay, with wilds."""

    def __init__(self, wilds_in_box: int) -> None:
        self.fields = 0
        self.known: dict[int, list[int]] = {}
        self._offers: dict[tuple[Way, int], int] = {}
        self._wilds_in_box = wilds_in_box

    def offer(self, way: Way, most_wilds: int, goods: int) -> None:
        key = (way, self._wilds_in_box if most_wilds == NO_LIMIT else min(most_wilds, self._wilds_in_box))
        self._offers[key] = self._offers.get(key, 0) | goods
        self.fields |= way.fields

    def learn(self, cards: int) -> list[int]:
        """What these cards pay for, by the number of wilds beside them."""
        by_wilds = [0] * (self._wilds_in_box + 1)
        for (way, most_wilds), goods in self._offers.items():
            wilds = way.short(cards)
            if wilds <= most_wilds:
                by_wilds[wilds] |= goods
        for wilds in range(self._wilds_in_box):
            more = by_wilds[wilds + 1]
            by_wilds[wilds + 1] = by_wilds[wilds] | more if more else by_wilds[wilds]
        if len(self.known) >= _MOST_HANDS_REMEMBERED:
            self.known.clear()
        self.known[cards] = by_wilds
        return by_wilds


class Market:
    """Goods are a set with a bit for each route, and above those a bit for each kind of building."""

    def __init__(self, board: Board, rules: Rulebook, blank: State) -> None:
        self._board = board
        self._rules = rules
        self._price_list = PriceList(board.box)
        self._first_building = len(board.routes)
        varying_kinds = _varying(rules.building_prices) | rules.building_prices.by_city
        self.varying_routes = _varying(rules.route_prices)
        self.varying_kinds = varying_kinds

        self._fixed: dict[int, Price] = {}
        for route in board.routes_in(board.all_routes & ~self.varying_routes):
            self._fixed[route.id] = self._work_out(rules.route_prices, route.id, blank, blank.you, route)
        for kind, stock in enumerate(board.building_stock):
            if stock and not has(varying_kinds, kind):
                site = blank.site(blank.you, kind, board.cities[0])
                price = self._work_out(rules.building_prices, kind, blank, blank.you, site)
                self._fixed[self._first_building + kind] = price

        goods_by_price: dict[Price, int] = {}
        for good, price in self._fixed.items():
            goods_by_price[price] = goods_by_price.get(price, 0) | 1 << good
        suits: dict[str, Suit] = {}
        self._mixed: list[tuple[Price, int]] = []
        for price, goods in goods_by_price.items():
            if price.in_one_color:
                for way in [way for option in price.options for way in option[0]]:
                    suit = suits.setdefault(way.color, Suit(board.box.wilds.count(board.box.pile)))
                    suit.offer(way, price.most_wilds, goods)
            else:
                self._mixed.append((price, goods))
        self._suits = list(suits.values())
        self._mixed_goods: int = sum([goods for _, goods in self._mixed])

    def in_one_color(self, hand: int) -> int:
        """The goods with a fixed price in one color that the hand can pay for."""
        wilds = self._board.box.wilds_in(hand)
        goods = 0
        for suit in self._suits:
            cards = hand & suit.fields
            by_wilds = suit.known.get(cards)
            if by_wilds is None:
                by_wilds = suit.learn(cards)
            goods |= by_wilds[wilds]
        return goods

    def affordable_routes(self, state: State, you: Player, goods: int, among: int) -> int:
        """`goods` is what `in_one_color` gave. Other prices are tried one at a time, so only for routes in question."""
        found = goods & among
        if among & self._mixed_goods:
            for price, routes in self._mixed:
                if among & routes and price.can_pay(you.hand):
                    found |= among & routes
        if self.varying_routes:
            for route in self._board.routes_in(among & self.varying_routes):
                if self.price(state, you, route).can_pay(you.hand):
                    found |= route.bit
        return found

    def affordable_cities(self, state: State, you: Player, goods: int, kind: int) -> int:
        board = self._board
        if goods >> self._first_building + kind & 1:
            return board.all_cities
        fixed = self._fixed.get(self._first_building + kind)
        if fixed is not None:
            return board.all_cities if not fixed.in_one_color and fixed.can_pay(you.hand) else 0
        if not has(self._rules.building_prices.by_city, kind):
            price = self.price(state, you, state.site(you, kind, board.cities[0]))
            return board.all_cities if price.can_pay(you.hand) else 0
        sites = [state.site(you, kind, city) for city in board.cities]
        return mask_of([site.city.id for site in sites if self.price(state, you, site).can_pay(you.hand)])

    def price(self, state: State, you: Player, target: Route | Building) -> Price:
        if isinstance(target, Route):
            return self._fixed.get(target.id) or self._work_out(self._rules.route_prices, target.id, state, you, target)
        kind = target.kind_id
        return self._fixed.get(self._first_building + kind) or self._work_out(
            self._rules.building_prices, kind, state, you, target.owned_by(you.seat, built=False)
        )

    def surcharges(self, target: Route | Building) -> list[Surcharge]:
        if isinstance(target, Route):
            return [each for each in self._rules.route_prices.surcharges if each.on & target.bit]
        return [each for each in self._rules.building_prices.surcharges if has(each.on, target.kind_id)]

    def surcharge_price(self, state: State, price: Price) -> Price:
        """What is owed on top of the cards laid: more of the colors laid, of a sort that the price takes, or wilds."""
        box = self._board.box
        colors = colors_laid(state)
        cards = mask_of([card.id for card in box.cards if card.field & price.fields and card.color in colors])
        most_wilds = NO_LIMIT if price.most_wilds == NO_LIMIT else price.most_wilds - box.wilds_in(state.laid)
        owed = pay(counted(state.owed, cards, "matching" if cards else "wild"), color=ANY_COLORS)
        return self._price_list.price(combine(owed, most_wilds=most_wilds))

    def clauses(self, target: Route | Building) -> list[str]:
        """The clauses that set the price."""
        if isinstance(target, Route):
            return _clauses(self._rules.route_prices, target.id)
        return _clauses(self._rules.building_prices, target.kind_id)

    def _work_out(self, tariff: Tariff[It], member: int, state: State, you: Player, it: It) -> Price:
        return self._price_list.price(_terms(tariff, member, state, you, it))


def colors_laid(state: State) -> list[str | None]:
    return [card.color for card in state.board.cards if state.laid & card.field and not card.wild]


def _costs(tariff: Tariff[It], member: int) -> list[Cost[It]]:
    """The main price, then the extras."""
    costs = [cost for cost in tariff.costs if has(cost.on, member)]
    main = [cost for cost in costs if cost.role == "instead"] or [cost for cost in costs if cost.role == "plain"]
    return main + [cost for cost in costs if cost.role == "also"]


def _terms(tariff: Tariff[It], member: int, state: State, you: Player, it: It) -> Terms:
    asked = [cost.asks(state, you, it) for cost in _costs(tariff, member)]
    extras: Option = tuple([part for option in asked[1:] for part in option])
    discount = sum([max(each.amount(state, you, it), 0) for each in tariff.discounts if has(each.on, member)])
    limits = [max(each.amount(state, you, it), 0) for each in tariff.wild_limits if has(each.on, member)]
    return combine(asked[0], extras, discount, min(limits) if limits else NO_LIMIT)


def _clauses(tariff: Tariff[It], member: int) -> list[str]:
    adjustments = [each.name for each in tariff.discounts + tariff.wild_limits if has(each.on, member)]
    return [cost.name for cost in _costs(tariff, member)] + adjustments


def _varying(tariff: Tariff[It]) -> int:
    sets = [cost.on for cost in tariff.costs if cost.varies]
    sets += [each.on for each in tariff.discounts + tariff.wild_limits if each.varies]
    return mask_of([member for members in sets for member in ids(members)])
