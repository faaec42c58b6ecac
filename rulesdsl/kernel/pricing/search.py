"""Whether a hand can pay a price, and in what ways."""

from typing import Final

from ..bits import union
from ..cards import Box
from .one_color import Need, Way
from .terms import ANY_COLORS, GRAY, NO_LIMIT, Part, Terms, colorless_apart, describe

_MOST_PRICES_REMEMBERED: Final = 4096


class Price:
    """A choice of options; an option has parts, all to be paid; a part has a way for each color that it may be in."""

    def __init__(self, box: Box, terms: Terms, options: list[list[list[Way]]]) -> None:
        self.box = box
        self.terms = terms
        self.options = options
        self.most_wilds = terms[1]
        ways = [way for option in options for part in option for way in part]
        self.fields = 0
        for way in ways:
            self.fields |= way.fields
        self.size: int = sum(demand[1] for _, demands in terms[0][0] for demand in demands)
        self.in_one_part = all(len(option) == 1 for option in options)
        single = len(options) == 1 and len(options[0]) == 1
        self._only_part = options[0][0] if single else None
        self._only_way = ways[0] if single and len(ways) == 1 else None
        self.is_one_way = len(ways) == 1
        self._hand_is_purse = self.most_wilds == NO_LIMIT and not box.several_wilds
        uneven = any(weight > 1 for way in ways for need in way.needs for _, weight in need.weighted)
        # Parts that can't want the same card, wilds aside, are paid independently.
        self._parts_apart = sorted(options[0], key=len) if len(options) == 1 and _are_apart(options[0]) else []
        # Among needs that are not apart, a valuable card laid for one may make a card laid for another spare.
        self._may_overpay = uneven and not (self._parts_apart and all(len(way.needs) == 1 for way in ways))
        self.set_needs = _needs_of_equal_sets(options) if not uneven else []

    def __repr__(self) -> str:
        return describe(self.terms)

    def can_pay(self, hand: int) -> bool:
        return not self.size or self._within(hand if self._hand_is_purse else self._purse(hand))

    def short(self, hand: int) -> int:
        """How many more cards the hand needs, if each were a wild and there were no limit on wilds."""
        cards = hand & self.fields
        shift = self.box.wild_shift
        if self._only_part is not None:
            wilds = min([way.short(cards) for way in self._only_part])
        elif self.set_needs:
            wilds = self._short_of_sets(cards)
        else:
            wilds = 0
            while wilds < self.size and not self._within(cards | wilds << shift):
                wilds += 1
        return max(wilds - (self._purse(hand) >> shift), 0)

    def payments(self, hand: int) -> list[int]:
        """Every pile out of the hand that pays, and from which no card could be left out; the fewest wilds first."""
        purse = hand if self._hand_is_purse else self._purse(hand)
        if self._only_way is not None and not self._may_overpay:
            found = self._only_way.covers(purse)
        else:
            found = sorted(set(self.covers(purse)))  # wilds alone pay in every color
        if self.box.several_wilds:
            found = [named for pile in found for named in self.name_wilds(pile, hand)]
        return found

    def covers(self, purse: int) -> list[int]:
        """The payments out of a purse, in no order, and perhaps with repeats."""
        found: list[int] = []
        if self._only_part is None:
            found += self._covers(purse)
        else:
            for way in self._only_part:
                if purse & way.fields:  # each color's covers include the one in wilds alone
                    found += way.covers(purse)
            if not purse & self.fields:
                found += self._only_part[0].covers(purse)
        return [pile for pile in set(found) if not self._has_spare(pile)] if self._may_overpay else found

    def _purse(self, hand: int) -> int:
        box = self.box
        if self._hand_is_purse:
            return hand
        wilds = box.wilds_in(hand)
        if self.most_wilds != NO_LIMIT:
            wilds = min(wilds, self.most_wilds)
        return hand & box.plain_fields | wilds << box.wild_shift

    def _covers(self, purse: int) -> set[int]:
        found: set[int] = set()
        for option in self.options:
            piles = {cover for way in option[0] for cover in way.covers(purse)} if option else {0}
            for part in option[1:]:
                longer: set[int] = set()
                for pile in piles:
                    left = purse - pile
                    for way in part:
                        for cover in way.covers(left):
                            longer.add(pile + cover)
                piles = longer
            found |= piles
        return found

    def _within(self, purse: int) -> bool:
        wilds = purse >> self.box.wild_shift
        if self._only_part is not None:
            return _any_within(self._only_part, purse, wilds)
        if self.set_needs:
            return self._short_of_sets(purse) <= wilds
        if self._parts_apart:
            for part in self._parts_apart[:-1]:
                wilds -= part[0].short(purse) if len(part) == 1 else min([way.short(purse) for way in part])
            return wilds >= 0 and _any_within(self._parts_apart[-1], purse, wilds)
        return any(self._parts_within(option, purse) for option in self.options)

    def _parts_within(self, parts: list[list[Way]], purse: int) -> bool:
        shift = self.box.wild_shift
        if sum(min([way.short(purse) for way in part]) for part in parts) > purse >> shift:
            return False
        if len(parts) < 2:
            return True
        waiting = [(0, purse)]
        seen: set[tuple[int, int]] = set()
        while waiting:
            at, left = waiting.pop()
            if at == len(parts) - 1:
                if any(way.short(left) <= left >> shift for way in parts[at]):
                    return True
                continue
            for way in parts[at]:
                for cover in reversed(way.covers(left)):
                    if (at + 1, left - cover) not in seen:
                        seen.add((at + 1, left - cover))
                        waiting.append((at + 1, left - cover))
        return False

    def _short_of_sets(self, purse: int) -> int:
        """For so many sets of equal size, each in any one color: whole sets first, then the largest leftovers."""
        sets = len(self.options[0])
        size = self.set_needs[0].amount
        leftovers: list[int] = []
        for need in self.set_needs:
            if purse & need.fields:
                held = need.held(purse)
                sets -= held // size
                leftovers.append(held % size)
        if sets <= 0:
            return 0
        leftovers.sort()
        return sets * size - sum(leftovers[-sets:])

    def _has_spare(self, pile: int) -> bool:
        units = [card.unit for card in self.box.cards if not card.wild and pile & card.field]
        if pile >> self.box.wild_shift:
            units.append(1 << self.box.wild_shift)
        return any(self._within(pile - unit) for unit in units)

    def name_wilds(self, pile: int, hand: int) -> list[int]:
        """The piles out of the hand that a pile out of its purse may stand for."""
        if not self.box.several_wilds:
            return [pile]
        begun = [(pile & self.box.plain_fields, pile >> self.box.wild_shift)]
        for card in self.box.wilds.cards:
            held = card.count(hand)
            begun = [(laid + n * card.unit, owed - n) for laid, owed in begun for n in range(min(held, owed) + 1)]
        return [laid for laid, owed in begun if not owed]


def _any_within(ways: list[Way], purse: int, wilds: int) -> bool:
    for way in ways:  # noqa: SIM110 (a generator would cost more than the test)
        if way.short(purse) <= wilds:
            return True
    return False


def _are_apart(parts: list[list[Way]]) -> bool:
    fields = [union([way.fields for way in part]) for part in parts]
    return sum(fields) == union(fields)


def _needs_of_equal_sets(options: list[list[list[Way]]]) -> list[Need]:
    if len(options) != 1 or len(options[0]) < 2:
        return []
    part = options[0][0]
    if any(other is not part for other in options[0]) or any(len(way.needs) != 1 for way in part):
        return []
    return [way.needs[0] for way in part]


class PriceList:
    """Makes one Price for equal terms, and one list of ways for equal parts, so that they share what they remember."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self._colored: int = sum([card.bit for card in box.cards if card.color is not None])
        self._prices: dict[Terms, Price] = {}
        self._parts: dict[Part, list[Way]] = {}

    def price(self, terms: Terms) -> Price:
        price = self._prices.get(terms)
        if price is None:
            if len(self._prices) >= _MOST_PRICES_REMEMBERED:
                self._prices.clear()
                self._parts.clear()
            parted = tuple([colorless_apart(option, self._colored) for option in terms[0]])
            options = [[self._ways(part) for part in option] for option in parted]
            price = self._prices[terms] = Price(self.box, (parted, terms[1]), options)
        return price

    def colored_part(self, price: Price) -> Price:
        """What anyone who can pay the price can pay: its one part in a color, if it has others; or else all of it."""
        options, most_wilds = price.terms
        colored = [part for part in options[0] if part[0] != ANY_COLORS]
        if len(options) > 1 or len(options[0]) < 2 or len(colored) != 1:
            return price
        return self.price((((colored[0],),), most_wilds))

    def _ways(self, part: Part) -> list[Way]:
        ways = self._parts.get(part)
        if ways is None:
            color, demands = part
            if color == GRAY:
                # With no colors in the game, no card has the color, and wilds alone can pay.
                ways = [way for each in self.box.colors for way in self._ways((each, demands))]
                ways = ways or [Way(self.box, demands, GRAY)]
            else:
                ways = [Way(self.box, demands, color)]
            self._parts[part] = ways
        return ways
