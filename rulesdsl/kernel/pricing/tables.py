"""Which of many fixed prices a hand can pay, from tables by color that fill as hands are met."""

from typing import Final

from ..bits import union
from ..cards import Box, Card
from .one_color import Need, Way
from .search import Price
from .terms import NO_LIMIT

_MOST_HANDS_REMEMBERED: Final = 8192
_TALLY_BITS: Final = 6  # enough to count the colors
_LARGEST_SET_TALLIED: Final = 9


class TableEntry:
    """What some cards of one color are good for."""

    __slots__ = ("by_wilds", "cards", "next", "tally")

    def __init__(self, cards: int, by_wilds: tuple[int, ...], tally: int, kinds: int) -> None:
        self.cards = cards
        self.by_wilds = by_wilds  # the targets that they pay for, with no wilds added, with 1, and so on
        self.tally = tally  # how many whole sets they make, and what is left over, as fields that add up over colors
        self.next: list[TableEntry | None] = [None] * kinds  # with one card more, by its rank


class AffordCache:
    """The targets that `hand` can pay for. When the hand changes, only the colors that changed are looked up."""

    __slots__ = ("affordable", "entries", "hand", "tally", "wilds")

    def __init__(self, entries: list[TableEntry]) -> None:
        self.hand = 0
        self.entries = entries  # by color
        self.wilds = 0
        self.affordable = union([entry.by_wilds[0] for entry in entries])
        self.tally = 0


class Suit:
    """One color. Its cards in a hand are `hand >> shift & width`."""

    __slots__ = (
        "_interned", "_kinds", "_offers", "_rows", "_sets", "_wilds_in_box", "below", "known", "place", "shift",
        "width",
    )  # fmt: skip

    def __init__(self, box: Box, color: str, place: int) -> None:
        cards = [card for card in box.cards if card.color == color and not card.wild]
        self.place = place
        self._kinds = len(cards)
        self.shift = cards[0].shift if cards else 0
        self.width: int = sum([card.field for card in cards]) >> self.shift
        self.below: int = (1 << self.shift) - 1
        self.known: dict[int, TableEntry] = {}
        self._offers: dict[tuple[Way, int], int] = {}
        self._sets: list[tuple[Need, int]] = []
        self._wilds_in_box = box.wilds.count(box.pile)
        # Equal values are kept once, so that the tables fit in the processor's cache.
        self._interned: dict[int, int] = {}
        self._rows: dict[tuple[int, ...], tuple[int, ...]] = {}

    def offer(self, way: Way, most_wilds: int, affordable: int) -> None:
        key = (way, self._wilds_in_box if most_wilds == NO_LIMIT else min(most_wilds, self._wilds_in_box))
        self._offers[key] = self._offers.get(key, 0) | affordable

    @property
    def in_use(self) -> bool:
        return bool(self._offers or self._sets)

    def count_sets(self, need: Need, shift: int) -> None:
        self._sets.append((need, shift))

    def learn(self, cards: int) -> TableEntry:
        pile = cards << self.shift
        by_wilds = [0] * (self._wilds_in_box + 1)
        for (way, most_wilds), affordable in self._offers.items():
            wilds = way.short(pile)
            if wilds <= most_wilds:
                by_wilds[wilds] |= affordable
        for wilds in range(self._wilds_in_box):
            more = by_wilds[wilds + 1]
            by_wilds[wilds + 1] = by_wilds[wilds] | more if more else by_wilds[wilds]
        tally = 0
        for need, shift in self._sets:
            # A field for each size of leftover, which counts colors; then one for whole sets.
            sets, leftover = divmod(need.held(pile), need.amount)
            tally += sets << shift + (need.amount - 1) * _TALLY_BITS
            tally += 1 << shift + (leftover - 1) * _TALLY_BITS if leftover else 0
        if len(self.known) >= _MOST_HANDS_REMEMBERED:
            self.known.clear()
            self._interned.clear()
            self._rows.clear()
        row = tuple([self._interned.setdefault(affordable, affordable) for affordable in by_wilds])
        entry = self.known[cards] = TableEntry(cards, self._rows.setdefault(row, row), tally, self._kinds)
        return entry


class AffordTables:
    """Covers prices in one color, and those in equal sets of one color each. The rest are left in `others`."""

    def __init__(self, box: Box, targets_by_price: dict[Price, int]) -> None:
        self._box = box
        self.others: list[tuple[Price, int]] = []
        self._in_sets: list[tuple[Price, int]] = []
        self._by_tally: dict[int, int] = {}
        suits = {color: Suit(box, color, place) for place, color in enumerate(box.colors)}
        tallied: list[list[Need]] = []
        shift = box.wilds.count(box.pile).bit_length()
        for price, affordable in targets_by_price.items():
            ways = [way for option in price.options for part in option for way in part]
            if suits and price.in_one_part and not price.fields:  # wilds alone, which go with any color
                for way in ways:
                    suits[box.colors[0]].offer(way, price.most_wilds, affordable)
            elif not all(way.color in suits for way in ways):
                self.others.append((price, affordable))
            elif price.in_one_part:
                for way in ways:
                    suits[way.color].offer(way, price.most_wilds, affordable)
            elif price.set_needs and price.set_needs[0].amount <= _LARGEST_SET_TALLIED:
                self._in_sets.append((price, affordable))
                if price.set_needs not in tallied:
                    tallied.append(price.set_needs)
                    for way in price.options[0][0]:
                        suits[way.color].count_sets(way.needs[0], shift)
                    shift += (price.set_needs[0].amount - 1) * _TALLY_BITS + box.all.count(box.pile).bit_length()
            else:
                self.others.append((price, affordable))
        self._suits = list(suits.values())
        self._suits_in_use = [suit for suit in self._suits if suit.in_use]
        self._suit_of_bit = [suit for suit in self._suits for _ in range(suit.width.bit_length())]
        self._colored: int = (1 << len(self._suit_of_bit)) - 1

    def afford_cache(self) -> AffordCache:
        return AffordCache([suit.known.get(0) or suit.learn(0) for suit in self._suits])

    def affordable(self, hand: int, known: AffordCache) -> int:
        if not self._suits_in_use:
            return 0
        box = self._box
        entries = known.entries
        wilds = box.wilds.count(hand) if box.several_wilds else hand >> box.wild_shift
        tally = known.tally + (wilds - known.wilds)
        changed = (hand ^ known.hand) & self._colored
        while changed:
            suit = self._suit_of_bit[changed.bit_length() - 1]
            changed &= suit.below
            cards = hand >> suit.shift & suit.width
            entry = suit.known.get(cards) or suit.learn(cards)
            tally += entry.tally - entries[suit.place].tally
            entries[suit.place] = entry
        in_sets = self._by_tally.get(tally)
        affordable: int = self._learn_sets(hand, tally) if in_sets is None else in_sets
        for entry in entries:
            more = entry.by_wilds[wilds]
            if more:
                affordable |= more
        known.hand = hand
        known.wilds = wilds
        known.affordable = affordable
        known.tally = tally
        return affordable

    def look_up(self, hand: int) -> int:
        """As `affordable`, for a caller that keeps no cache."""
        tally = wilds = self._box.wilds_in(hand)
        affordable = 0
        for suit in self._suits_in_use:
            cards = hand >> suit.shift & suit.width
            entry = suit.known.get(cards) or suit.learn(cards)
            affordable |= entry.by_wilds[wilds]
            tally += entry.tally
        if self._in_sets:
            in_sets = self._by_tally.get(tally)
            affordable |= self._learn_sets(hand, tally) if in_sets is None else in_sets
        return affordable

    def gain(self, known: AffordCache, card: Card) -> int:
        """Adds a colored card to the cache's hand, and returns that. What it could pay for, it still can."""
        hand = known.hand = known.hand + card.unit
        before = known.entries[card.suit]
        entry = before.next[card.rank]
        if entry is None:
            suit = self._suits[card.suit]
            cards = before.cards + (card.unit >> suit.shift)
            entry = before.next[card.rank] = suit.known.get(cards) or suit.learn(cards)
        known.entries[card.suit] = entry
        known.affordable |= entry.by_wilds[known.wilds]
        if entry.tally != before.tally:
            tally = known.tally = known.tally + (entry.tally - before.tally)
            in_sets = self._by_tally.get(tally)
            if in_sets is None:
                in_sets = self._learn_sets(hand, tally)
            if in_sets:
                known.affordable |= in_sets
        return hand

    def _learn_sets(self, hand: int, tally: int) -> int:
        if len(self._by_tally) >= _MOST_HANDS_REMEMBERED:
            self._by_tally.clear()
        affordable = self._by_tally[tally] = sum([each for price, each in self._in_sets if price.can_pay(hand)])
        return affordable
