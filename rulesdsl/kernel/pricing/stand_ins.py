"""Paying when a group of cards may stand in for a wild, or for an ordinary card.

Such payments are far too many to list, so the cards of the groups are laid one at a time, and the rest is then paid as
usual. A *draft* is a payment whose wilds are gaps still to be filled. A *plan* fills them: with real wilds, and with so
many groups of each sort. Which cards make up which group is never decided; Hall's theorem says whether it can be done.
"""

from collections.abc import Iterator
from typing import Final

from ..cards import Box, Pile
from .one_color import Way
from .plan_tables import Plan, PlanTable
from .search import Price, PriceList
from .terms import NO_LIMIT, Option

_MOST_PILES_REMEMBERED: Final = 8192
NEVER: Final = 1 << 28  # more than any hand is worth


class StandIn:
    """Any `count` of some cards count as a wild; or, unless `as_wild`, as an ordinary card."""

    def __init__(self, box: Box, count: int, members: int, as_wild: bool) -> None:
        self.count = count
        self.cards = box.some(members)
        self.as_wild = as_wild
        self._box = box
        self._outlays: dict[tuple[Way, Pile, int], int] = {}

    def means(self, hand: Pile) -> int:
        """What a hand has to spend, in cards that could be laid. Each wild saves a whole group."""
        box = self._box
        wilds = box.wilds.count(hand) if box.several_wilds else hand >> box.wild_shift
        return self.cards.count(hand & box.plain_fields) + wilds * self.count

    def outlay(self, way: Way, hand: Pile, most_gaps: int) -> int:
        """The least that paying in one color takes out of those means."""
        cards, shift = hand & way.fields, self._box.wild_shift
        found = self._outlays.get((way, cards, most_gaps))
        if found is None:
            drafts = way.covers(cards | most_gaps << shift)
            plain = self._box.plain_fields
            found = min(
                [self.cards.count(draft & plain) + (draft >> shift) * self.count for draft in drafts], default=NEVER
            )
            if len(self._outlays) >= _MOST_PILES_REMEMBERED:
                self._outlays.clear()
            self._outlays[way, cards, most_gaps] = found
        return found

    def outdoes(self, other: "StandIn") -> bool:
        """Whether anyone who could use the other would rather use this."""
        wider = not other.cards.members & ~self.cards.members
        return self.as_wild == other.as_wild and self.count <= other.count and wider

    def __repr__(self) -> str:
        names = "" if self.cards.members == self._box.all.members else f"{self._words()} "
        group = f"any {names}card counts" if self.count == 1 else f"any {self.count} {names}cards count"
        return f"{group} as {'a wild' if self.as_wild else '1 card'}"

    def _words(self) -> str:
        cards = self.cards.cards
        if cards and cards == tuple([card for card in self._box.cards if card.deck == cards[0].deck]):
            return cards[0].deck
        return " or ".join([card.name for card in cards])


class StandInPrice:
    """In each method, `hand` no longer has the cards that are `laid`."""

    def __init__(self, price_list: PriceList, price: Price, stand_ins: list[StandIn]) -> None:
        box = self._box = price.box
        self.price = price
        self.stand_ins = stand_ins
        # Each option with no limit on wilds, and how many of its gaps only a wild can fill.
        self._options = [(price_list.price(((option,), NO_LIMIT)), _wilds_due(option)) for option in price.terms[0]]
        self.most_gaps: int = max([option.size for option, _ in self._options])
        self._most_wilds = self.most_gaps if price.most_wilds == NO_LIMIT else price.most_wilds
        self.only = stand_ins[0] if len(stand_ins) == 1 else None
        self.by_counting = self.only is not None and price.in_one_part
        # For each set of the stand-ins, by its bits: the cards that any of them takes.
        takes = [0]
        for stand_in in stand_ins:
            takes += [members | stand_in.cards.members for members in takes]
        self._takes = [box.some(members) for members in takes]
        self._table: PlanTable | None = None
        if self.only is not None and self.by_counting:
            self._table = PlanTable(price, self.only.cards, self.only.count, self._plans_given_plenty)
        # One whose payments come in the price's own order can answer for all of `going_on`.
        self.whole_table = self._table if len(self._options) == 1 and not box.several_wilds else None

    def can_pay(self, hand: Pile, jokers: int = 0) -> bool:
        """A joker is a wild beyond any limit."""
        if self.only is not None and self.by_counting:
            return self._can_pay_by_counting(self.only, hand, jokers)
        short = self.price.short(hand) - jokers
        if short > sum([each.cards.count(hand) // each.count for each in self.stand_ins]):
            return False
        return short <= 0 or next(self._plans(hand, 0, jokers), None) is not None

    def _can_pay_by_counting(self, stand_in: StandIn, hand: Pile, jokers: int) -> bool:
        held = self._box.wilds_in(hand)
        wilds = min(held, self._most_wilds) + jokers
        means = stand_in.means(hand) + (wilds - held) * stand_in.count
        most_gaps = self.most_gaps
        if stand_in.as_wild:
            most_gaps = min(most_gaps, self._most_wilds + jokers)
        elif held > self._most_wilds:
            means += min(held - self._most_wilds, stand_in.cards.count(hand & ~self._box.plain_fields))
        for option, wilds_due in self._options:
            if stand_in.as_wild or wilds_due <= wilds:
                for way in option.options[0][0]:
                    if stand_in.outlay(way, hand, most_gaps) <= means:
                        return True
        return False

    def short(self, hand: Pile) -> int:
        jokers = 0
        while jokers < self.most_gaps and not self.can_pay(hand, jokers):
            jokers += 1
        return jokers

    def going_on(self, hand: Pile, laid: Pile) -> tuple[list[Pile], Pile]:
        """The piles that complete a payment in which every laid card has its part; and the part of the hand from which
        a card can be laid next, with a way left to finish paying.
        """
        if self._table is None:
            return self.payments(hand, laid), self._layable(hand, laid)
        found = self._table.going_on(hand, laid)
        return found if laid else (self.price.payments(hand), found[1])

    def payments(self, hand: Pile, laid: Pile) -> list[Pile]:
        if not laid:
            return self.price.payments(hand)
        count = self._box.all.count(laid) if self.only is None else self.only.cards.count(laid)
        if self.only is not None and count % self.only.count:
            return []
        return sorted({pile for pile, _ in self._plans(hand, laid, 0, count, count)})

    def _layable(self, hand: Pile, laid: Pile) -> Pile:
        only, cards = self.only, self._takes[-1]
        count = cards.count(laid)
        if only is not None and count + cards.count(hand) < only.count:
            return 0
        doubtful = [card for card in cards.cards if hand & card.field]
        for pile, places in self._plans(hand, laid, 0, count + 1):
            spare = hand - pile
            if only is None:
                doubtful = [c for c in doubtful if not (spare & c.field and self._has_room(places, laid + c.unit))]
            else:
                doubtful = [card for card in doubtful if not spare & card.field]
            if not doubtful:
                break
        return hand & cards.fields & ~sum([card.field for card in doubtful])

    def examples(self, hand: Pile) -> list[Pile]:
        """Whole payments, one for each plan that lays the fewest cards. It lays those of which least is held."""
        plans = list(self._plans(hand, 0, 0, 1))
        fewest = min([sum(places) for _, places in plans], default=0)
        found: set[Pile] = set()
        for pile, places in plans:
            if sum(places) == fewest:
                laid, spare = 0, self._takes[-1].among(hand - pile)
                for _, _, id in sorted([(card.wild, card.count(hand - pile), card.id) for card in spare]):
                    unit = self._box.cards[id].unit
                    laid += unit if self._has_room(places, laid + unit) else 0
                found.add(pile + laid)
        return sorted(found)

    def to_lay(self, payment: Pile) -> Pile | None:
        count = self._box.all.count
        found = [(sum(places), payment - pile) for pile, places in self._plans(payment, 0, 0)]
        exact = [(size, laid) for size, laid in found if size == count(laid)]
        return min(exact)[1] if exact else None

    def wilds_made(self, pile: Pile, laid: Pile) -> int:
        """The fewest wilds that the laid cards can stand for, in a payment that this pile completes."""
        count = self._box.all.count(laid)
        plans = [places for paid, places in self._plans(pile, laid, 0, count, count) if paid == pile]
        groups = [[n // each.count for n, each in zip(p, self.stand_ins, strict=True) if each.as_wild] for p in plans]
        return min([sum(each) for each in groups], default=0)

    def _plans_given_plenty(self, hand: Pile) -> Iterator[Plan]:
        return self._plans(hand, 0, 0, more_to_lay=NEVER)

    def _plans(
        self, hand: Pile, laid: Pile, jokers: int, least: int = 0, most: int = NEVER, more_to_lay: int = 0
    ) -> Iterator[Plan]:
        """Those that the cards can carry out, and that lay from `least` to `most` cards, the `laid` ones among them."""
        box, only = self._box, self.only
        shift, wilds = box.wild_shift, min(box.wilds_in(hand), self._most_wilds)
        at_hand = [each.cards.count(hand + laid) + more_to_lay for each in self.stand_ins]
        groups = sum([min(at_hand[at], most) // each.count for at, each in enumerate(self.stand_ins)])
        purse = hand & box.plain_fields | min(self.most_gaps, wilds + groups + jokers) << shift
        for option, wilds_due in self._options:
            for draft in option.covers(purse):
                cards, gaps = draft & box.plain_fields, max((draft >> shift) - jokers, 0)
                for real in range(max(gaps - groups, 0), min(wilds, gaps) + 1):
                    if only is not None and not least <= (gaps - real) * only.count <= most:
                        continue
                    for places in self._fillings(gaps - real, wilds_due - jokers - real, self._most_wilds - real):
                        if only is None and not (least <= sum(places) <= most and self._has_room(places, laid)):
                            continue
                        for pile in option.name_wilds(cards | real << shift, hand):
                            if only is not None:
                                if places[0] <= at_hand[0] - only.cards.count(pile):
                                    yield pile, places
                            elif self._can_fill(places, hand + laid - pile):
                                yield pile, places

    def _fillings(self, gaps: int, least_wilds: int, most_wilds: int) -> list[list[int]]:
        """The ways to fill so many gaps with groups, as the number of cards laid for each stand-in."""
        if self.only is not None:
            fits = least_wilds <= (gaps if self.only.as_wild else 0) <= most_wilds
            return [[gaps * self.only.count]] if fits else []
        begun: list[tuple[list[int], int, int]] = [([], gaps, 0)]
        for each in self.stand_ins:
            begun = [
                ([*places, groups * each.count], left - groups, wilds + (groups if each.as_wild else 0))
                for places, left, wilds in begun
                for groups in range(left + 1)
            ]
        return [places for places, left, wilds in begun if not left and least_wilds <= wilds <= most_wilds]

    def _can_fill(self, places: list[int], pile: Pile) -> bool:
        """Whether each place can be given a card of the pile."""
        return all(_total(places, some) <= cards.count(pile) for some, cards in enumerate(self._takes))

    def _has_room(self, places: list[int], pile: Pile) -> bool:
        """Whether each card of the pile can be given a place."""
        count, every = self._box.all.count(pile), len(self._takes) - 1
        return all(count - cards.count(pile) <= _total(places, every ^ some) for some, cards in enumerate(self._takes))


def _total(places: list[int], some: int) -> int:
    return sum([count for at, count in enumerate(places) if some >> at & 1])


def _wilds_due(option: Option) -> int:
    return sum([amount for _, demands in option for members, amount, _, _ in demands if not members])


def best_of(stand_ins: list[StandIn]) -> list[StandIn]:
    """Without those that another outdoes, and in an order that owes nothing to the order of the clauses."""
    kept: list[StandIn] = []
    for each in sorted(stand_ins, key=_best_first):
        if not any(better.outdoes(each) for better in kept):
            kept.append(each)
    return kept


def _best_first(stand_in: StandIn) -> tuple[int, int, int, bool]:
    return stand_in.count, -len(stand_in.cards.cards), stand_in.cards.members, stand_in.as_wild
