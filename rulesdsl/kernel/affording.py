"""Which of many fixed prices a hand can pay, from tables by color that fill as hands are met."""

from .cards import Box
from .payments import Price
from .prices import NO_LIMIT
from .ways import Need, Way

_MOST_HANDS_REMEMBERED = 8192
_TALLY_BITS = 6  # enough to count the colors
_LARGEST_SET_TALLIED = 9


class Entry:
    """What some cards of one color are good for."""

    __slots__ = ("by_wilds", "tally")

    def __init__(self, by_wilds: list[int], tally: int) -> None:
        self.by_wilds = by_wilds  # the goods that they pay for, by the number of wilds beside them
        self.tally = tally  # their whole sets and leftovers, packed so that the colors add up


class Suit:
    __slots__ = ("_offers", "_sets", "_wilds_in_box", "fields", "known")

    def __init__(self, wilds_in_box: int) -> None:
        self.fields = 0
        self.known: dict[int, Entry] = {}
        self._offers: dict[tuple[Way, int], int] = {}
        self._sets: list[tuple[Need, int]] = []
        self._wilds_in_box = wilds_in_box

    def offer(self, way: Way, most_wilds: int, goods: int) -> None:
        key = (way, self._wilds_in_box if most_wilds == NO_LIMIT else min(most_wilds, self._wilds_in_box))
        self._offers[key] = self._offers.get(key, 0) | goods
        self.fields |= way.fields

    def count_sets(self, need: Need, shift: int) -> None:
        self._sets.append((need, shift))
        self.fields |= need.fields

    def learn(self, cards: int) -> Entry:
        by_wilds = [0] * (self._wilds_in_box + 1)
        for (way, most_wilds), goods in self._offers.items():
            wilds = way.short(cards)
            if wilds <= most_wilds:
                by_wilds[wilds] |= goods
        for wilds in range(self._wilds_in_box):
            more = by_wilds[wilds + 1]
            by_wilds[wilds + 1] = by_wilds[wilds] | more if more else by_wilds[wilds]
        tally = 0
        for need, shift in self._sets:
            # A field for each size of leftover, which counts colors; then one for whole sets.
            sets, leftover = divmod(need.held(cards), need.amount)
            tally += sets << shift + (need.amount - 1) * _TALLY_BITS
            tally += 1 << shift + (leftover - 1) * _TALLY_BITS if leftover else 0
        if len(self.known) >= _MOST_HANDS_REMEMBERED:
            self.known.clear()
        entry = self.known[cards] = Entry(by_wilds, tally)
        return entry


class Affording:
    """Covers prices in one color, and those in equal sets of one color each. The rest are left in `others`."""

    def __init__(self, box: Box, goods_by_price: dict[Price, int]) -> None:
        self._box = box
        self.others: list[tuple[Price, int]] = []
        self._in_sets: list[tuple[Price, int]] = []
        self._by_tally: dict[int, int] = {}
        wilds_in_box = box.wilds.count(box.pile)
        suits: dict[str, Suit] = {}
        tallied: list[list[Need]] = []
        shift = wilds_in_box.bit_length()
        for price, goods in goods_by_price.items():
            if price.in_one_color:
                for way in [way for option in price.options for way in option[0]]:
                    suits.setdefault(way.color, Suit(wilds_in_box)).offer(way, price.most_wilds, goods)
            elif price.set_needs and price.set_needs[0].amount <= _LARGEST_SET_TALLIED:
                self._in_sets.append((price, goods))
                if price.set_needs not in tallied:
                    tallied.append(price.set_needs)
                    for way in price.options[0][0]:
                        suits.setdefault(way.color, Suit(wilds_in_box)).count_sets(way.needs[0], shift)
                    shift += (price.set_needs[0].amount - 1) * _TALLY_BITS + box.all.count(box.pile).bit_length()
            else:
                self.others.append((price, goods))
        self._suits = list(suits.values())

    def goods(self, hand: int) -> int:
        box = self._box
        wilds = box.wilds.count(hand) if box.several_wilds else hand >> box.wild_shift
        goods = 0
        tally = wilds
        for suit in self._suits:
            cards = hand & suit.fields
            entry = suit.known.get(cards)
            if entry is None:
                entry = suit.learn(cards)
            goods |= entry.by_wilds[wilds]
            tally += entry.tally
        if not self._in_sets:
            return goods
        in_sets = self._by_tally.get(tally)
        if in_sets is None:
            if len(self._by_tally) >= _MOST_HANDS_REMEMBERED:
                self._by_tally.clear()
            in_sets = self._by_tally[tally] = sum([each for price, each in self._in_sets if price.can_pay(hand)])
        return goods | in_sets
